/** Choosing how much damage, and of what kind. */

import { act } from "../lib/acting.js";
import { useCell } from "../lib/cell.js";
import { current } from "../lib/connection.js";
import { Dialog, Opens } from "../lib/dialog.js";
import { Choice, Stepper } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";

/** @typedef {{amount: number, harm: string}} Damage */

/** @param {{harms: string[], value: Damage, onChange: (value: Damage) => void}} props */
export function DamageFields({ harms, value, onChange }) {
  return html`
    <${Stepper} label="Damage" value=${value.amount} onChange=${(/** @type {number} */ amount) => onChange({ ...value, amount })} />
    <${Choice} label="Kind of damage" choices=${harms} value=${value.harm} onPick=${(/** @type {string} */ harm) => onChange({ ...value, harm })} />`;
}

/** − and + around the figure, which a tap opens to change its kind. @param {Parameters<typeof DamageFields>[0] & {off?: boolean}} props */
export function DamageStepper({ harms, value: { amount, harm }, onChange, off = false }) {
  return html`
    <div class="damage-stepper" role="group" aria-label="Damage">
      <button type="button" data-repeats aria-label="Less damage" disabled=${off || !amount} onClick=${() => onChange({ amount: amount - 1, harm })}>−</button>
      <${Opens} class="quiet" disabled=${off} label=${html`<b>${amount}</b> <small>${harm}</small>`} dialog=${Kind} harms=${harms} harm=${harm}
        onPick=${(/** @type {string} */ picked) => onChange({ amount, harm: picked })} />
      <button type="button" data-repeats aria-label="More damage" disabled=${off} onClick=${() => onChange({ amount: amount + 1, harm })}>+</button>
    </div>`;
}

/** @param {{harms: string[], harm: string, onPick: (harm: string) => void, onClose: () => void}} props */
function Kind({ harms, harm, onPick, onClose }) {
  const pick = (/** @type {string} */ picked) => {
    onClose();
    if (picked !== harm) onPick(picked);
  };
  return html`<${Dialog} title="Kind of damage" onClose=${onClose}><${Choice} label="Kind" choices=${harms} value=${harm} onPick=${pick} /><//>`;
}

/**
 * Each tap sends the whole figure, so quick ones add up and a repeated one does no harm.
 * @param {{damage: Damage & {harms: string[], correct: any}}} props
 */
export function CorrectedDamage({ damage }) {
  const [sent, setSent] = useState(null);
  const live = useCell(current);
  const change = async (/** @type {Damage} */ figure) => {
    setSent(figure);
    await act({ ...damage.correct, ...figure });
    setSent((/** @type {Damage} */ latest) => (latest === figure ? null : latest));
  };
  return html`<${DamageStepper} harms=${damage.harms} value=${sent ?? damage} onChange=${change} off=${!live} />`;
}

/** What a blow becomes, and the Potence, Fortitude and armour in it. @param {{notes: string[]}} props */
export function DamageNotes({ notes }) {
  return html`<small class="damage-notes fight-secret">${notes.filter(Boolean).join(" · ")}</small>`;
}
