/** Putting a character right, outside the rules. Only what is changed here is sent. */

import { act, Reasons } from "../../lib/acting.js";
import { Dialog } from "../../lib/dialog.js";
import { Stepper, Toggle } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { capitalised } from "../../lib/words.js";

const REASONS = ["Marked on paper", "Storyteller's call", "Entered by mistake", "Happened off the console"];

/** @param {{character: any, abilities: any[], traits: any[], virtues: any[], onClose: () => void}} props */
export function Adjusting({ character, abilities, traits, virtues, onClose }) {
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
        ${virtues.map(
          ({
            virtue,
            name,
            left,
            rating,
          }) => html`<${Stepper} label=${name} value=${changes.virtues_left?.[virtue] ?? left} most=${rating}
            onChange=${(/** @type {number} */ value) => change({ virtues_left: { ...changes.virtues_left, [virtue]: value } })} />`,
        )}
        <${Toggle} on=${changes.dead ?? character.state === "dead"} onChange=${(/** @type {boolean} */ dead) => change({ dead })}>Dead<//>
      </div>
      ${traits.map(
        ({
          category,
          rows,
        }) => html`<${LostTraits} category=${category} rows=${rows} lost=${changes.traits_lost?.[category]}
          onChange=${(/** @type {string[]} */ lost) => change({ traits_lost: { ...changes.traits_lost, [category]: lost } })} />`,
      )}
      <p class="muted">To save, give a reason. It goes in the log.</p>
      <${Reasons} verb="Adjust" reasons=${REASONS} onPick=${adjust} />
    <//>`;
}

/** @param {{category: string, rows: any[], lost?: string[], onChange: (lost: string[]) => void}} props */
function LostTraits({ category, rows, lost, onChange }) {
  const gone = lost ?? rows.flatMap(({ name, left, rating }) => Array(rating - left).fill(name));
  return html`
    <details>
      <summary>${capitalised(category)} traits: ${gone.length} lost</summary>
      <div class="columns">
        ${rows.map(({ name, rating }) => {
          const others = gone.filter((one) => one !== name);
          return html`<${Stepper} label=${name || `Unnamed ${category}`} value=${rating - gone.length + others.length} most=${rating}
            onChange=${(/** @type {number} */ left) => onChange([...others, ...Array(rating - left).fill(name)])} />`;
        })}
      </div>
    </details>`;
}
