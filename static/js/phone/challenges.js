/** The challenge screen: a challenge in play, else one to answer, else a result, else a new one. */

import { Option } from "../lib/buttons.js";
import { remembered, useCell } from "../lib/cell.js";
import { me, now } from "../lib/connection.js";
import { html, useState } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { Lines, Playing } from "./playing.js";
import { Proposing } from "./proposing.js";

/** A phone that is picked up later than this isn't shown old results. The log has them. */
const RESULT_SECONDS = 15 * 60;

/** @type {import("../lib/cell.js").Cell<string[]>} */
const putAway = remembered(`results ${me.id}`, []);

/** An undone result that closes again is a new one. @param {any} result */
const nameOf = (result) => `${result.id} ${result.prompt}`;

export function useChallenges() {
  const mine = useView("my_challenges");
  /** @type {any[]} */
  const proposals = useView("my_proposals")?.proposals ?? [];
  const seen = useCell(putAway);
  /** @type {any[]} */
  const open = mine?.open ?? [];
  /** @type {any[]} */
  const closed = mine?.closed ?? [];
  const results = closed.filter((one) => !seen.includes(nameOf(one)) && now() - one.at < RESULT_SECONDS);
  return {
    loaded: Boolean(mine),
    open,
    closed,
    results,
    incoming: proposals.filter((one) => !one.mine),
    proposals,
    busy: open.length + proposals.length + results.length > 0,
  };
}

/** @param {{status: any}} props */
export function ChallengeScreen({ status }) {
  const { open, closed, results, incoming, proposals } = useChallenges();
  const [chosen, choose] = useState("");
  const live = [...open, ...proposals];
  const shown =
    live.find(({ id }) => id === chosen) ?? open.find((one) => one.mine_to_answer) ?? incoming[0] ?? live[0];
  if (!shown && results.length) {
    return html`<${Results} results=${results} onDone=${() => putAway.set(closed.map(nameOf))} />`;
  }
  if (!shown) return html`<${Proposing} status=${status} />`;
  const others = live
    .filter((one) => one !== shown)
    .map(
      (one) => html`
        <button key=${one.id} type="button" class="line" onClick=${() => choose(one.id)}>
          <span>${one.rival}</span> <small>${one.mine_to_answer || one.mine === false ? "Yours to answer" : "Waiting"}</small>
        </button>`,
    );
  const Card = open.includes(shown) ? Playing : Proposal;
  return html`<${Card} key=${shown.id} one=${shown} status=${status} others=${others} />`;
}

/** @param {{one: any, others: any}} props */
function Proposal({ one, others }) {
  const headline = one.mine ? `Waiting for ${one.rival}.` : `${one.rival} challenges you.`;
  return html`
    <section class="pinned">
      <div class="reading">
        ${others}
        <p class="muted">${one.title}</p>
        ${one.what && html`<p class="lead">“${one.what}”</p>`}
        ${one.out_of_turn && html`<p>You have no action left in this round, so a narrator decides.</p>`}
      </div>
      <footer key=${one.id}>
        <h2 role="status">${one.with_staff ? "A narrator has been called." : headline}</h2>
        ${one.options.map((/** @type {any} */ option, /** @type {number} */ place) => html`<${Option} class=${place || one.mine ? "" : "primary big"} option=${option} />`)}
      </footer>
    </section>`;
}

/** @param {{results: any[], onDone: () => void}} props */
function Results({ results, onDone }) {
  const verdict = (/** @type {any} */ one) =>
    ({ me: "You win.", rival: "You lose." })[one.leader] ?? "Called off.";
  const last = results.at(-1);
  return html`
    <section class="pinned">
      <div class="reading">
        ${results.slice(0, -1).map((one) => html`<p class="panel"><b>${verdict(one)}</b> <small>${one.what || one.title}: ${one.rival}</small></p>`)}
        <p class="muted">${last.title}</p>
        ${last.what && html`<p class="lead">“${last.what}”</p>`}
        <${Lines} lines=${last.lines} />
      </div>
      <footer key=${nameOf(last)}>
        <h2 role="status">${verdict(last)}</h2>
        ${last.lost && html`<p class="muted centred">You lost ${last.lost}.</p>`}
        ${last.hit && html`<p class="muted centred">A narrator deals the damage.</p>`}
        <button type="button" class="primary big" onClick=${onDone}>Done</button>
      </footer>
    </section>`;
}
