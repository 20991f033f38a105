/** One side of a challenge: its total, what it has left, and its calls. */

import { Option, sharedReason } from "../../lib/buttons.js";
import { useDialog } from "../../lib/dialog.js";
import { Condition, Pool, Vitals } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { shortened } from "../../lib/words.js";
import { CallingNegative, Shaping } from "../../traits/bidding.js";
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
            ${challenge.waiting !== "closed" && side.signs.includes("bomb") && html` <span class="badge alarm">Bomb</span>`}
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
    <div class="calls stakes">${side.bid && html`<${Stakes} side=${side} hidden=${hidden} />`}</div>
    <p class="why-not one-line">${said && !hidden && shortened(said, names)}</p>
    <div class="calls">
      ${side.calls.map(
        (/** @type {any[]} */ place) => html`
          <div>${place.map((option) => html`<${Option} option=${option} said=${said} names=${names} brief=${place.length === 1 && (hidden || option.refusal?.code === "nothing_to_cancel")} confirm=${asking(option)} />`)}</div>`,
      )}
    </div>
    <div class="calls aids">
      ${side.aids.map((/** @type {any} */ option) => html`<div key=${option.label}><${Option} class="quiet" option=${option} brief=${hidden} /></div>`)}
    </div>`;
}

/** @param {{side: any, hidden: boolean}} props */
function Stakes({ side: { name, bid, calls }, hidden }) {
  const [opens, dialog] = useDialog({ bid });
  const lost = bid.lost && `Lost ${bid.lost}`;
  if (!calls.length) return html`<p class="muted">${lost || "Lost no trait"}.</p>`;
  const risked = bid.at_risk ? `At risk: ${bid.at_risk}` : "Nothing at risk";
  return html`
    <div class=${bid.negatives.length ? "" : "whole"}>
      <button type="button" class="option quiet" aria-haspopup="dialog" onClick=${opens(Shaping, { title: `${name}'s bid` })}>
        <span>${risked}</span> <small>${[lost, !hidden && bid.manner].filter(Boolean).join(" · ")}</small>
      </button>
    </div>
    ${
      bid.negatives.length > 0 &&
      html`<div><button type="button" aria-haspopup="dialog" onClick=${opens(CallingNegative, { title: `${name} calls…` })}>Call a negative…</button></div>`
    }
    ${dialog}`;
}
