/** Fields that the task screens and the roller share. */

import { Choice, Field, LongField, Stepper, Toggle } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { STAFF_ONLY } from "../../lib/staff-text.js";

/**
 * @typedef {{name: string, rating: number, assumed: boolean}} Trait
 * @typedef {{pool: string[], ratings: Record<string, number>, modifier: number}} Pool
 * @typedef {{typed?: string, successes?: number, mishap?: boolean, unrolled?: boolean, willpower?: boolean,
 *   retry?: boolean, action?: number, actions?: number, modifier?: number}} Manner
 */

export const MOST_DICE = 60;
export const DICE = [
  ["masquerade", "Masquerade dice"],
  ["storytelling", "Storytelling dice"],
];
/** @type {[number, string][]} */
const UNITS = [
  [0, "Turn"],
  [1, "Minutes"],
  [60, "Hours"],
  [1440, "Days"],
  [10080, "Weeks"],
];

/** @param {{label: string, children?: any}} props */
export function Labelled({ label, children }) {
  return html`<div class="field"><span>${label}</span>${children}</div>`;
}

/** @param {{label: string, value: number, least?: number, most?: number, step?: number, onChange: (value: number) => void}} props */
export function NumberField({ label, value, least = 0, most = 999, step = 1, onChange }) {
  return html`<${Field} label=${label} type="number" inputmode="numeric" min=${least} max=${most} step=${step}
    value=${value || ""} placeholder="0" onChange=${(/** @type {string} */ typed) => onChange(Math.round(Number(typed)))} />`;
}

/** The story time of one attempt. 0 is a turn. @param {{minutes: number, onChange: (minutes: number) => void}} props */
export function Pace({ minutes, onChange }) {
  const [unit, setUnit] = useState(minutes && UNITS.findLast(([size]) => size && minutes % size === 0)[0]);
  const pick = (/** @type {number} */ size) => {
    setUnit(size);
    onChange(size);
  };
  return html`
    <${Labelled} label="An attempt takes">
      <${Choice} label="Unit of time" choices=${UNITS} value=${unit} onPick=${pick} />
      ${unit > 0 && html`<${Stepper} label="How many" value=${minutes / unit} least=${1} onChange=${(/** @type {number} */ many) => onChange(many * unit)} />`}
    <//>`;
}

/** @param {{value: string, onChange: (value: string) => void}} props */
export function CluesField({ value, onChange }) {
  return html`<${LongField} label="Clues, one a line. Players never see anything between [ST] and [/ST]." rows="4" value=${value} onChange=${onChange} />`;
}

/**
 * One clue a line, but staff-only text that runs over several stays in one piece, and so stays hidden.
 * @param {string} text
 */
export function cluesIn(text) {
  return text
    .replace(STAFF_ONLY, (hidden) => hidden.replaceAll("\n", " "))
    .split("\n")
    .filter((line) => line.trim());
}

/**
 * Two traits to roll, a stepper for each rating that counts, and dice added or taken.
 * @param {{choices: Trait[], known: Trait[], value: Pool, onChange: (value: Pool) => void}} props
 * `known` are the ratings that count whatever the pool is, and they win over those in `choices`.
 */
export function PoolFields({ choices, known, value, onChange }) {
  const traits = new Map([...choices, ...known].map((trait) => [trait.name, trait]));
  const { pool, ratings, modifier } = value;
  const choose = (/** @type {number} */ slot, /** @type {string} */ name) =>
    onChange({ ...value, pool: Object.assign([...pool], { [slot]: name }).filter(Boolean) });
  const counted = [...new Set([...pool, ...known.map((trait) => trait.name)])];
  return html`
    <div class="grid two">
      ${Array.from(
        { length: Math.max(2, pool.length) },
        (_, slot) => html`
        <select aria-label="Trait ${slot + 1}" value=${pool[slot] ?? ""} onChange=${(/** @type {any} */ event) => choose(slot, event.target.value)}>
          <option value="">No trait</option>
          ${[...traits.keys()].map((name) => html`<option key=${name} value=${name}>${name}</option>`)}
        </select>`,
      )}
    </div>
    ${counted.map((name) => {
      const assumed = traits.get(name)?.assumed && !Object.hasOwn(ratings, name);
      return html`
        <${Stepper} key=${name} label=${assumed ? `${name} (assumed)` : name} value=${ratings[name] ?? traits.get(name)?.rating ?? 0}
          onChange=${(/** @type {number} */ rating) => onChange({ ...value, ratings: { ...ratings, [name]: rating } })} />`;
    })}
    <${Stepper} label=${pool.length ? "Extra dice" : "Dice"} value=${modifier} least=${-MOST_DICE} most=${MOST_DICE}
      onChange=${(/** @type {number} */ dice) => onChange({ ...value, modifier: dice })} />`;
}

/** @param {{method: string, value: Manner, onChange: (value: Manner) => void}} props */
export function MannerFields({ method, value, onChange }) {
  const { typed = "", action = 1, actions = 1 } = value;
  const toggle = (/** @type {keyof Manner} */ key, /** @type {string} */ label) =>
    html`<${Toggle} on=${Boolean(value[key])} onChange=${(/** @type {boolean} */ on) => onChange({ ...value, [key]: on, ...(on && key === "unrolled" && { typed: "" }) })}>${label}<//>`;
  return html`
    <${Field} label="Faces, if rolled by hand" inputmode="numeric" placeholder="3 3 8 7 10" value=${typed}
      onChange=${(/** @type {string} */ faces) => onChange({ ...value, typed: faces, unrolled: false })} />
    ${
      method === "masquerade" &&
      html`
        <div class="row">${toggle("willpower", "Spend Willpower")} ${toggle("retry", "A retry")} ${toggle("unrolled", "Take 1 unrolled")}</div>
        <${Stepper} label="Actions this turn" value=${actions} least=${1} most=${10}
          onChange=${(/** @type {number} */ many) => onChange({ ...value, actions: many, action: Math.min(action, many) })} />
        ${actions > 1 && html`<${Stepper} label="This is action" value=${action} least=${1} most=${actions} onChange=${(/** @type {number} */ which) => onChange({ ...value, action: which })} />`}`
    }`;
}

/**
 * As the server takes it. A number pad has no space bar, so faces may run together: a 10, or a 0, is a ten.
 * @param {string} method
 * @param {Manner} manner
 */
export function mannerFor(method, { typed = "", modifier, ...masquerade }) {
  const faces = (typed.match(/10|\d/g) ?? []).map((face) => Number(face) || 10);
  return { faces, modifier, ...(method === "masquerade" ? masquerade : {}) };
}
