/** Putting a character right, outside the rules. Only what is changed here is sent. */

import { act, Reasons } from "../../lib/acting.js";
import { Dialog } from "../../lib/dialog.js";
import { Stepper, Toggle } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { capitalised } from "../../lib/words.js";

const REASONS = ["Marked on paper", "Storyteller's call", "Entered by mistake", "Happened off the console"];

/** @param {{character: any, abilities: any[], onClose: () => void}} props */
export function Adjusting({ character, abilities, onClose }) {
  const [changes, setChanges] = useState({});
  const change = (/** @type {object} */ more) => setChanges({ ...changes, ...more });
  const wounds = changes.wounds ?? character.wounds;
  const pool = (/** @type {string} */ name) =>
    html`<${Stepper} label=${capitalised(name)} value=${changes[name] ?? character[name]}
      onChange=${(/** @type {number} */ value) => change({ [name]: value })} />`;

  /** @param {string} reason */
  async function adjust(reason) {
    if ((await act({ do: "adjust", character: character.id, reason, ...changes })).ok) onClose();
  }

  return html`
    <${Dialog} title="Adjust ${character.name}" onClose=${onClose}>
      <div class="columns">
        ${["blood", "willpower", "boost"].map(pool)}
        ${Object.keys(wounds).map(
          (harm) => html`<${Stepper} label=${capitalised(harm)} value=${wounds[harm]}
            onChange=${(/** @type {number} */ value) => change({ wounds: { ...wounds, [harm]: value } })} />`,
        )}
        ${abilities.map(
          ({
            name,
            left,
            rating,
          }) => html`<${Stepper} label=${name} value=${changes.dots_left?.[name] ?? left} most=${rating}
            onChange=${(/** @type {number} */ value) => change({ dots_left: { ...changes.dots_left, [name]: value } })} />`,
        )}
        <${Toggle} on=${changes.dead ?? character.state === "dead"} onChange=${(/** @type {boolean} */ dead) => change({ dead })}>Dead<//>
      </div>
      <p class="muted">To save, give a reason. It goes in the log.</p>
      <${Reasons} verb="Adjust" reasons=${REASONS} onPick=${adjust} />
    <//>`;
}
