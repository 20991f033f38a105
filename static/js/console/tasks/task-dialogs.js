/** The less common things to do to a running task. */

import { Act } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Field, Stepper, Toggle } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { CluesField, cluesIn, MannerFields, MOST_DICE, mannerFor, Pace, PoolFields } from "./fields.js";

/** @param {{task: any, onClose: () => void}} props */
export function TermsDialog({ task, onClose }) {
  // Only what is touched is sent, so that another narrator's change to the rest stands.
  const [changes, setChanges] = useState({});
  const terms = { ...task, clues: task.clues.join("\n"), most_attempts: task.most_attempts ?? 0, ...changes };
  const setting = (/** @type {string} */ term) => (/** @type {unknown} */ value) =>
    setChanges({ ...changes, [term]: value });
  const clues = "clues" in changes ? cluesIn(terms.clues) : undefined;
  return html`
    <${Dialog} title="Terms and clues" onClose=${onClose}>
      <${Field} label="Title" value=${terms.title} onChange=${setting("title")} />
      ${task.difficulty && html`<${Stepper} label="Difficulty" least=${1} value=${terms.difficulty} onChange=${setting("difficulty")} />`}
      <${Pace} minutes=${terms.minutes} onChange=${setting("minutes")} />
      <${Stepper} label="Most attempts (0 is no limit)" value=${terms.most_attempts} onChange=${setting("most_attempts")} />
      <div class="row">
        <${Toggle} on=${terms.hidden} onChange=${setting("hidden")}>Target hidden from players<//>
        ${task.may_wipe && html`<${Toggle} on=${terms.botch_wipes} onChange=${setting("botch_wipes")}>A ${task.mishap} wipes the total<//>`}
      </div>
      <${CluesField} value=${terms.clues} onChange=${setting("clues")} />
      <${Act} class="primary big" command=${{ do: "set_terms", task: task.id, ...changes, clues }}
        disabled=${!Object.keys(changes).length} onDone=${onClose}>Save<//>
    <//>`;
}

/** @param {{task: any, camp: any, onClose: () => void}} props */
export function Adjusting({ task, camp, onClose }) {
  const [by, setBy] = useState({ successes: 0, target: 0 });
  const adjust = { do: "adjust_effort", task: task.id, camp: camp.camp };
  const stepper = (
    /** @type {"successes" | "target"} */ what,
    /** @type {string} */ label,
    /** @type {number} */ least,
  ) =>
    html`<${Stepper} label=${label} least=${least} value=${camp[what] + by[what]}
      onChange=${(/** @type {number} */ value) => setBy({ ...by, [what]: value - camp[what] })} />`;
  return html`
    <${Dialog} title=${camp.name} onClose=${onClose}>
      <${Act} aria-pressed=${camp.shown} command=${{ ...adjust, shown: !camp.shown }}>Their phones show progress<//>
      ${stepper("successes", "Successes", 0)} ${stepper("target", "Target", 1)}
      <${Act} class="primary big" command=${{ ...adjust, ...by }} disabled=${!by.successes && !by.target} onDone=${onClose}>Save<//>
    <//>`;
}

/** @param {{task: any, worker: any, alone: boolean, onClose: () => void}} props */
export function PoolDialog({ task, worker, alone, onClose }) {
  const sheet = useView(`dice_sheet/${worker.character ?? ""}`);
  const [pool, setPool] = useState({ pool: worker.pool, ratings: {}, modifier: worker.modifier });
  const whose = { task: task.id, worker: worker.place };
  return html`
    <${Dialog} title="${worker.name}'s pool" onClose=${onClose}>
      <${PoolFields} choices=${sheet?.traits ?? []} known=${worker.traits} value=${pool} onChange=${setPool} />
      <${Act} class="primary big" command=${{ do: "set_pool", ...whose, ...pool }} onDone=${onClose}>Save<//>
      ${!alone && html`<${Act} class="quiet" command=${{ do: "leave_task", ...whose }} onDone=${onClose}>${worker.name} leaves the task<//>`}
    <//>`;
}

/** @param {{task: any, worker: any, onClose: () => void}} props */
export function OtherRoll({ task, worker, onClose }) {
  const [manner, setManner] = useState({ modifier: 0 });
  const [successes, setSuccesses] = useState(worker.counted.length);
  // The turn that was showing when this opened, so that another narrator's roll isn't followed by a second.
  const [attempt] = useState(worker.main.command);
  const made = (fields = {}) => ({ ...attempt, manner: { ...mannerFor(task.method, manner), ...fields } });
  const byHand = { faces: [], unrolled: false };
  return html`
    <${Dialog} title="${worker.name}'s attempt" onClose=${onClose}>
      <${Stepper} label="Extra dice this time" value=${manner.modifier} least=${-MOST_DICE} most=${MOST_DICE}
        onChange=${(/** @type {number} */ modifier) => setManner({ ...manner, modifier })} />
      <${MannerFields} method=${task.method} value=${manner} onChange=${setManner} />
      <${Act} class="primary big" command=${made()} onDone=${onClose}>${manner.typed ? "Count these" : manner.unrolled ? "Take it" : "Roll"}<//>
      <div class="spread">
        <${Stepper} label="Or successes" value=${successes} onChange=${setSuccesses} />
        <${Act} command=${made({ ...byHand, successes })} onDone=${onClose}>Count ${successes}<//>
        <${Act} command=${made({ ...byHand, mishap: true })} onDone=${onClose}>A ${task.mishap}<//>
      </div>
    <//>`;
}

/** @param {{task: any, onClose: () => void}} props */
export function Ending({ task, onClose }) {
  const end = (/** @type {string | null} */ winner, /** @type {string} */ label) =>
    html`<${Act} class="big" command=${{ do: "end_task", task: task.id, winner }} onDone=${onClose}>${label}<//>`;
  return html`
    <${Dialog} title="End the task" onClose=${onClose}>
      ${end(null, "It is given up")}
      ${task.camps.map((/** @type {any} */ { camp, name }) => end(camp, task.camps.length > 1 ? `Rule for: ${name}` : "Rule it done"))}
    <//>`;
}
