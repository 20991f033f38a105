// @ts-check
/** An attack, settled where it is made. The three results and Accept keep their places from throw to throw. */

import { Act, Option } from "../../lib/buttons.js";
import { me } from "../../lib/connection.js";
import { Pips } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { shortened } from "../../lib/words.js";
import { CorrectedDamage, DamageNotes } from "../damage.js";
import { sizeOf } from "./order.js";

/** Whether it is being thrown on another tablet, or on the phones. @param {any} clash */
const isAnothers = (clash) => Boolean(clash.challenge) && clash.narrator !== me.id;

/** @param {{clash: any}} props */
export function Clash({ clash }) {
  if (isAnothers(clash)) return html`<${Elsewhere} clash=${clash} />`;
  const { names, results, sides, damage, accept, warnings } = clash;
  const [first, second] = names;
  return html`
    <div class="clash" role="group" aria-label="Result">
      <p class="clash-asks ${warnings.length ? "warned" : ""}" role="status" tabindex="0">
        ${warnings.map((/** @type {string} */ warning) => html`<b>${shortened(warning, names)}</b> `)}${shortened(clash.asks, names)}
      </p>
      <div class="clash-results">
        ${[first, "", second].map((name, place) => html`<${Result} key=${place} name=${name} option=${results[place]} retest=${clash.retests} />`)}
      </div>
      <div class="clash-sides fight-secret">${sides.map((/** @type {any} */ side) => html`<${Side} side=${side} />`)}</div>
      <div class="clash-ending">
        ${damage && html`<${CorrectedDamage} key=${names.join()} damage=${damage} />`}
        <${Act} class="primary big option" disabled=${!accept} command=${accept?.command} aria-describedby="clash-ending">
          <span>${accept?.label ?? "Accept"}</span> ${accept && html`<small id="clash-ending" aria-hidden="true">${accept.detail}</small>`}
        <//>
      </div>
      <${DamageNotes} notes=${damage ? [damage.becomes, ...damage.notes] : []} />
    </div>`;
}

/** @param {{name: string, option?: any, retest: boolean}} props */
function Result({ name, option, retest }) {
  const face = html`<b class=${sizeOf(name)}>${name || "Tie"}</b> ${(name || retest) && html`<small>${name && "won"}${retest && option && (name ? " the retest" : "on retest")}</small>`}`;
  return html`
    <${Act} class=${option?.refusal ? "barred" : ""} disabled=${!option} command=${option?.command} refusal=${option?.refusal}>${face}<//>`;
}

/** @param {{side: any}} props */
function Side({ side }) {
  return html`
    <p>
      ${side.leads && html`<span class="badge">Leads</span> `}
      ${side.total !== null && html`<b title="Total">${side.total}</b>`}
      ${side.skills.map(
        (/** @type {any} */ skill) =>
          html` <span>${skill.name} <${Pips} kind="dots" label=${skill.name} value=${skill.left} of=${skill.rating} /></span>`,
      )}
      ${(side.lost || side.at_risk) && html`<small>${side.at_risk ? `Risks ${side.at_risk}` : `Lost ${side.lost}`}</small>`}
    </p>`;
}

/** Each side's legal calls, under its own end of the results. @param {{clash: any}} props */
export function Calls({ clash }) {
  if (isAnothers(clash)) return null;
  return html`
    <div class="clash-calls">
      ${clash.calls.map(
        (/** @type {any[]} */ options, /** @type {number} */ seat) => html`
          <div role="group" aria-label="${clash.names[seat]}'s calls">
            <small>${shortened(clash.names[seat], clash.names)}</small>
            ${options.map((option) => html`<${Option} key=${option.label + option.detail} option=${option} />`)}
          </div>`,
      )}
      <a class="button quiet" href="#/challenge/${clash.challenge}">The whole challenge…</a>
    </div>`;
}

/** No result is offered, so that a late tap can't become a retest. @param {{clash: any}} props */
function Elsewhere({ clash }) {
  return html`
    <div class="clash list">
      <p class="fight-prompt">${clash.title}. It is with ${clash.narrator_name}.</p>
      <a class="button" href="#/challenge/${clash.challenge}">Watch, or take over</a>
    </div>`;
}
