/** Everyone in the fight, each in a place that never changes: tap one to aim at them. */

import { Option } from "../../lib/buttons.js";
import { Condition, Track } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { capitalised } from "../../lib/words.js";
import { sizeOf } from "./order.js";

/** @param {{fight: any, actor: any, target: any, onPick: (id: string) => void}} props */
export function Fighters({ fight, actor, target, onPick }) {
  return html`
    <div class="fighters" role="group" aria-label="Fighters">
      ${fight.fighters.map(
        (/** @type {any} */ one) => html`
          <div key=${one.id} class="fighter ${one.state === "up" ? "" : "fallen"} ${one === actor ? "acting" : ""}" role="group" aria-label=${one.name}>
            <button type="button" class="fighter-face" aria-pressed=${one === target} onClick=${() => onPick(one.id)}>
              <b class=${sizeOf(one.name)}>${one.name}</b>
              <${Track} of=${one} />
              <small class="one-line">${one.state !== "up" || one.frenzy ? html`<${Condition} of=${one} />` : summary(one)}</small>
            </button>
            ${one.switches.map((/** @type {any} */ power) => html`<${Switch} ...${power} />`)}
          </div>`,
      )}
    </div>`;
}

/** @param {any} fighter */
function summary({ intent, spends, blood, weapon, band }) {
  if (intent) return `“${intent}”`;
  return html`${band && `${capitalised(band)} · `}${spends && html`<span class="fight-secret">${blood} blood · </span>`}${weapon ?? "Unarmed"}`;
}

/** A power that is turned on for the round. @param {{option: any, on: boolean, again: boolean}} props */
function Switch({ option, on, again }) {
  if (on)
    return html`<p class="fighter-switch on"><span>${option.label}</span> <small class="fight-secret">${option.detail}</small></p>`;
  return html`<${Option} class="fighter-switch" option=${option} small=${again ? "again?" : ""} />`;
}
