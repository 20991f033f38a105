// @ts-check
/** A helper's health, on its effect and on its row in a fight. */

import { Act } from "../../lib/buttons.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";

/** @typedef {{id: string, bearer: string, name: string, health: number | null, wounds: number}} Helper */

/** Draws nothing for a turn that isn't a helper's. @param {{bearer: string, effect: string}} props */
export function HelperHealth({ bearer, effect }) {
  const helper = useView(`helper/${bearer}/${effect}`);
  return helper && html`<${Health} helper=${helper} />`;
}

/** @param {{helper: Helper}} props */
export function Health({ helper: { id, bearer, name, health, wounds } }) {
  if (!health) return null;
  const marking = (/** @type {number} */ more) => ({
    do: "wound_helper",
    character: bearer,
    effect: id,
    wounds: wounds + more,
  });
  return html`
    <div class="stepper" role="group" aria-label="${name}'s health">
      <span>${name}'s health</span>
      <${Act} aria-label="Wound ${name}" command=${marking(1)}>−<//>
      <output>${health - wounds}/${health}</output>
      <${Act} aria-label="Heal ${name}" command=${marking(-1)} disabled=${!wounds}>+<//>
    </div>`;
}
