/** Choosing how much damage, and of what kind. */

import { Choice, Stepper } from "../lib/inputs.js";
import { html } from "../lib/preact.js";

/** @typedef {{amount: number, harm: string}} Damage */

/** @param {{harms: string[], value: Damage, onChange: (value: Damage) => void}} props */
export function DamageFields({ harms, value, onChange }) {
  return html`
    <${Stepper} label="Damage" value=${value.amount} onChange=${(/** @type {number} */ amount) => onChange({ ...value, amount })} />
    <${Choice} label="Kind of damage" choices=${harms} value=${value.harm} onPick=${(/** @type {string} */ harm) => onChange({ ...value, harm })} />`;
}
