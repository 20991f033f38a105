/** The round's turns under their ticks. Those that are over sink to the foot, so that NOW stays in view. */

import { me } from "../../lib/connection.js";
import { html } from "../../lib/preact.js";

/** @param {any} turn */
export function titleOf({ name, label }) {
  return label ? `${name}'s ${label}` : name;
}

/** A class, so that a long name is set smaller and never cut. @param {string} name */
export function sizeOf(name) {
  return name.length > 30 ? "longest" : name.length > 16 ? "long" : "";
}

/** A fighter's extra actions share a row, and so do all their turns that are over. @param {any} turn */
function rowOf({ key, step, label, extra, taken, held }) {
  return label || held ? key : `${step.by} ${taken ? "over" : extra}`;
}

/** @param {any} turn */
function headingOf({ taken, held, tick }) {
  return taken ? "Acted" : held ? "Holding" : tick;
}

/** @param {{fight: any, now: any, throwing: any[], onPick: (turn: any) => void}} props */
export function Order({ fight, now, throwing, onPick }) {
  const declared = fight.fighters
    .filter((/** @type {any} */ one) => one.intent)
    .map((/** @type {any} */ one) => one.id);
  const noteOn = (/** @type {any} */ turn) =>
    turn.tied ? "tied" : !turn.taken && declared.includes(turn.step.by) && "declared";
  const rank = (/** @type {any} */ turn) => (turn.taken ? 2 : turn.held ? 0 : 1);
  const sorted = fight.turns
    .filter((/** @type {any} */ turn) => !turn.challenge)
    .sort((/** @type {any} */ a, /** @type {any} */ b) => rank(a) - rank(b));
  const rows = new Map();
  for (const turn of sorted) rows.set(rowOf(turn), [...(rows.get(rowOf(turn)) ?? []), turn]);
  const turns = [...rows.values()].map(([first]) => first);
  const times = (/** @type {any} */ turn) => rows.get(rowOf(turn)).length;
  return html`
    <div class="list fight-order">
      ${throwing.length > 0 && html`<h3 class="label">Being thrown</h3>`}
      ${throwing.map(
        (one) => html`
          <a key=${one.id} class="button line" href="#/challenge/${one.id}">
            ${one.title} <small>${one.narrator === me.id ? "Yours: tap to continue" : `With ${one.narrator_name}`}</small>
          </a>`,
      )}
      ${turns.map(
        (/** @type {any} */ turn, /** @type {number} */ index) => html`
          ${(!index || headingOf(turn) !== headingOf(turns[index - 1])) && html`<h3 class="label">${headingOf(turn)}</h3>`}
          <button type="button" class="fight-turn ${turn.taken ? "quiet" : ""}" aria-pressed=${turn === now} onClick=${() => onPick(turn)}>
            <span class=${sizeOf(titleOf(turn))}>${titleOf(turn)}</span>
            <div><b class="fight-secret">${turn.total}</b> <small>${times(turn) > 1 ? `×${times(turn)}` : noteOn(turn)}</small></div>
          </button>`,
      )}
      ${!fight.turns.length && html`<p class="empty">Nobody can act. Add someone, or end the fight.</p>`}
    </div>`;
}
