/** One side of a challenge: its total, what it has left, and its calls. */

import { Option, sharedReason } from "../../lib/buttons.js";
import { Condition, Pool, Vitals } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { shortened } from "../../lib/words.js";
import { Total } from "../total.js";

/**
 * @param {any} challenge
 * @returns {string[]}
 */
export function namesIn({ sides }) {
  return sides.map((/** @type {any} */ side) => side.name);
}

/** @param {{side: any, challenge: any, hidden: boolean}} props */
export function Side({ side, challenge, hidden }) {
  const leads = side.seat === challenge.leader;
  return html`
    <section class="contender ${leads ? "leads" : ""}" aria-label=${side.name}>
      <header>
        <div>
          <h3>${side.id ? html`<a href="#/character/${side.id}">${side.name}</a>` : side.name}</h3>
          <p class="label">
            ${leads ? html`<span class="badge">${challenge.waiting === "closed" ? "Won" : "Leads"}</span>` : side.id && side.seat}
            ${side.id && html` <${Condition} of=${side} />`}
          </p>
        </div>
        <${Total} name=${side.name} label=${side.tests} value=${side.number} parts=${side.parts} hidden=${hidden} />
      </header>
      ${side.id ? html`<${Means} side=${side} names=${namesIn(challenge)} hidden=${hidden} />` : side.retests > 0 && html`<${Pool} kind="dots" label="Cancels" value=${side.retests} of=${side.retests} />`}
    </section>`;
}

/** @param {{side: any, names: string[], hidden: boolean}} props */
function Means({ side, names, hidden }) {
  const said = sharedReason(side.calls.flat());
  const asking = (/** @type {any} */ option) =>
    option.command.do === "burn_virtue" ? `${side.name} loses this dot for good, and resists.` : undefined;
  return html`
    <div class="pools ${hidden ? "veiled" : ""}">
      <${Vitals} of=${side} />
      ${side.skills.map((/** @type {any} */ skill) => html`<${Pool} kind="dots" label=${skill.name} value=${skill.left} of=${skill.rating} />`)}
    </div>
    <p class="why-not">${said && !hidden && shortened(said, names)}</p>
    <div class="calls">
      ${side.calls.map(
        (/** @type {any[]} */ place) => html`
          <div>${place.map((option) => html`<${Option} option=${option} said=${said} names=${names} brief=${hidden && place.length === 1} confirm=${asking(option)} />`)}</div>`,
      )}
    </div>
    <div class="calls aids">
      ${side.aids.map((/** @type {any} */ option) => html`<div key=${option.label}><${Option} class="quiet" option=${option} brief=${hidden} /></div>`)}
    </div>`;
}
