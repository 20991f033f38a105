/** Using a power: one tap where there is nothing to ask, and otherwise one dialog with all the questions. */

import { Act, Option } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Choice, Field, Stepper } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { toast } from "../../lib/toasts.js";
import { useView } from "../../lib/views.js";
import { shortened } from "../../lib/words.js";
import { CastPicker, ManyPicker } from "../cast.js";
import { About } from "./about.js";
import { WordFields } from "./words.js";

/** @typedef {import("../../lib/outbox.js").Answer} Answer */
/** @typedef {{id: string, name: string, scene: string, difficulties: number[]}} User */

/** @type {[number | null, string][]} */
const TIMES = [
  [null, "As usual"],
  [10, "10 min"],
  [60, "An hour"],
  [1440, "A day"],
  [10080, "A week"],
  [43200, "A month"],
];

/**
 * Go to whatever a power has opened.
 * @param {Answer} answer
 * @param {boolean} room Whether it was thrown against several.
 * @param {string} otherwise Said if it opened nothing.
 */
export function followUp({ made }, room, otherwise) {
  if (made) go(`/${room ? "room" : "challenge"}/${made}`);
  else toast(otherwise, "done");
}

/**
 * @param {Answer} answer
 * @param {any} power
 * @param {User} user
 * @param {string[]} targets
 */
function followUse(answer, power, user, targets) {
  if (!answer.made && power.reads_at_once) go(`/reading/${targets[0]}/${encodeURIComponent(power.key)}`);
  else followUp(answer, power.contested && targets.length > 1, `${user.name} uses ${power.name}.`);
}

/**
 * @param {any} power
 * @param {string} [against]
 */
const waysOf = (power, against) => power.ways.filter((/** @type {any} */ way) => !against || way.targets);

/** @param {{power: any, user: User, against?: string, said?: string, onAsk: (power: any) => void}} props */
export function PowerButton({ power, user, against, said, onAsk }) {
  const [way, ...others] = waysOf(power, against);
  const asks =
    others.length || power.pool || (way.targets && !against) || (power.static && !power.test_optional);
  if (!asks) {
    const done = (/** @type {Answer} */ answer) => followUse(answer, power, user, against ? [against] : []);
    return html`<${Option} option=${{ ...power.use, detail: power.terms }} said=${said} names=${[user.name]} onDone=${done} />`;
  }
  const refusal = power.use?.refusal;
  const print = refusal && refusal.sentence !== said ? shortened(refusal.sentence, [user.name]) : power.terms;
  return html`
    <button type="button" class="option ${refusal ? "barred" : ""}" onClick=${() => onAsk(power)}>
      <span>${power.name}…</span> <small>${print}</small>
    </button>`;
}

/** @param {{power: any, user: User, against?: string, onClose: () => void}} props */
export function Using({ power, user, against, onClose }) {
  const ways = waysOf(power, against);
  const [choice, setChoice] = useState(ways[0].choice);
  const [picked, setPicked] = useState(against ? [against] : []);
  const [given, setGiven] = useState({ extra: 0, successes: 1, minutes: null, remark: "" });
  const [typed, setTyped] = useState({ words: "", trigger: "", face: "" });
  const sets = (/** @type {string} */ field) => (/** @type {any} */ value) =>
    setGiven({ ...given, [field]: value });

  const aimed = ways.find((/** @type {any} */ way) => way.choice === choice).targets;
  const targets = aimed ? picked : [];
  const command = { do: "use_power", by: user.id, power: power.key, choice, targets, ...given, ...typed };
  const done = (/** @type {Answer} */ answer) => {
    onClose();
    followUse(answer, power, user, targets);
  };
  const unopposed = (power.contested || power.static_at_target) && !targets.length;
  if (power.passive)
    return html`<${Dialog} title=${power.name} onClose=${onClose}><${About} power=${power} /><//>`;
  return html`
    <${Dialog} title=${power.name} onClose=${onClose}>
      <${About} power=${power} brief />
      ${
        ways.length > 1 &&
        html`<${Choice} label="Way of using it" choices=${ways.map((/** @type {any} */ way) => [way.choice, way.choice])}
          value=${choice} onPick=${setChoice} />`
      }
      ${
        power.pool &&
        html`<div>
          <${Stepper} label=${power.extra_label} value=${given.extra} most=${power.most_extra ?? undefined} onChange=${sets("extra")} />
          <small>${power.variable_cost}</small>
        </div>`
      }
      ${aimed && !against && html`<${Targets} power=${power} user=${user} picked=${picked} onChange=${setPicked} />`}
      <${WordFields} asks=${power.words} disguises=${power.disguises} typed=${typed} onChange=${setTyped} />
      ${power.counts_successes && html`<${Successes} value=${given.successes} onChange=${sets("successes")} />`}
      <details>
        <summary>Time and note</summary>
        <div class="stack">
          <${Choice} label="How long it lasts" choices=${TIMES} value=${given.minutes} onPick=${sets("minutes")} />
          <${Field} label="Add to its note" maxlength="500" value=${given.remark} onChange=${sets("remark")} />
        </div>
      </details>
      <div class="list powers-go">
        ${
          !unopposed &&
          (!power.static || power.test_optional) &&
          html`<${Act} class="primary big" command=${command} onDone=${done}>
            ${targets.length > 1 ? `Use on ${targets.length}` : "Use"}<//>`
        }
        ${
          (power.static || unopposed) &&
          html`<${Difficulties} choices=${user.difficulties} command=${command} onDone=${done}
            label=${unopposed ? "Pick a target or, for one with no sheet, a difficulty" : "At difficulty"} />`
        }
      </div>
    <//>`;
}

/** @param {{value: number, onChange: (value: number) => void}} props */
export function Successes({ value, onChange }) {
  return html`<${Stepper} label="Successes, if won" value=${value} least=${1} most=${20} onChange=${onChange} />`;
}

/**
 * @param {{label: string, choices: number[], command: any, refusal?: any, onDone: (answer: Answer) => void}} props
 */
export function Difficulties({ label, choices, command, ...rest }) {
  return html`
    <span class="label">${label}</span>
    <div class="powers-numbers" role="group" aria-label="Difficulty">
      ${choices.map((difficulty) => html`<${Act} command=${{ ...command, difficulty }} ...${rest}>${difficulty}<//>`)}
    </div>`;
}

/** @param {{power: any, user: User, picked: string[], onChange: (picked: string[]) => void}} props */
function Targets({ power, user, picked, onChange }) {
  const cast = Object.values(useView("cast") ?? {});
  const others = (/** @type {any} */ one) => one.id !== user.id && one.state !== "dead";
  if (!power.many_targets) {
    const pick = (/** @type {string} */ id) => onChange(picked.includes(id) ? [] : [id]);
    return html`<${CastPicker} only=${others} marks=${{ [picked[0]]: "✓ Target" }} onPick=${pick} />`;
  }
  const room = cast
    .filter((one) => others(one) && one.here && !one.off_stage && one.scene === user.scene)
    .map((one) => one.id);
  return html`
    <div class="row">
      <button type="button" onClick=${() => onChange(room)}>Everyone in the scene</button>
      <button type="button" class="quiet" disabled=${!picked.length} onClick=${() => onChange([])}>Nobody</button>
    </div>
    <${ManyPicker} only=${others} picked=${picked} onChange=${onChange} />`;
}
