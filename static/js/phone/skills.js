/** Picking a category and a skill, for a challenge or for an action in a fight. */

import { Choice } from "../lib/inputs.js";
import { html } from "../lib/preact.js";

/** @typedef {{category: string, ability: string}} Kind */

/**
 * The player's own skills are a tap away, and any other is in a list.
 * @param {{means: any, kind: Kind, onChange: (kind: Kind) => void}} props
 */
export function KindPicker({ means, kind: { category, ability }, onChange }) {
  const own = (/** @type {string} */ under) =>
    means.skills[under].map((/** @type {any} */ skill) => skill.name);
  const offered = [...new Set([...own(category), ability])].filter(Boolean);
  return html`
    <div class="thirds">
      <${Choice} label="Category" choices=${Object.keys(means.skills)} value=${category}
        onPick=${(/** @type {string} */ picked) => onChange({ category: picked, ability: own(picked)[0] ?? "" })} />
    </div>
    <div class="row" role="group" aria-label="Skill">
      ${offered.map((name) => html`<button type="button" aria-pressed=${name === ability} onClick=${() => onChange({ category, ability: name === ability ? "" : name })}>${name}</button>`)}
      <select class="other-skill" aria-label="Another skill" value=""
        onChange=${(/** @type {any} */ event) => onChange({ category, ability: event.target.value })}>
        <option value="">${offered.length ? "Other…" : "Skill…"}</option>
        ${means.all_skills.map((/** @type {string} */ name) => html`<option value=${name}>${name}</option>`)}
      </select>
    </div>`;
}
