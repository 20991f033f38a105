/** What the phones need a narrator for and, on a screen of its own, all that they are settling without one. */

import { Act, Option } from "../../lib/buttons.js";
import { html, useState } from "../../lib/preact.js";
import { useNow } from "../../lib/time.js";
import { useView } from "../../lib/views.js";
import { DamageStepper } from "../damage.js";
import { useAfterBlows } from "../fights/after-blows.js";
import { showChallenge } from "../opening.js";
import { Call, useCalls } from "./calls.js";
import { Waiting } from "./waiting.js";

/** @param {string} topic */
function useOldestFirst(topic) {
  return Object.values(useView(topic) ?? {}).sort((a, b) => a.at - b.at);
}

function useQueue(inFight = false) {
  const now = useNow(5000);
  const hangs = (/** @type {any} */ one) => now >= one.hangs_at;
  const challenges = [
    ...useOldestFirst("on_phones").map((one) => ({ one, Row: Running })),
    ...useOldestFirst("proposals").map((one) => ({ one, Row: Proposed })),
  ];
  const rows = (/** @type {boolean} */ stuck) =>
    challenges
      .filter(({ one }) => Boolean(one.needs || hangs(one)) === stuck)
      .map(
        ({ one, Row }) =>
          html`<${Row} key=${one.id} one=${one} badge=${!one.needs && hangs(one) && "Hanging"} />`,
      );
  const waiting = [
    ...useCalls(false).map((call) => html`<${Call} key=${call.id} call=${call} />`),
    ...rows(true),
    ...useAfterBlows(inFight),
    ...useOldestFirst("hits").map((hit) => html`<${Hit} key=${`hit ${hit.id}`} hit=${hit} />`),
    ...useOldestFirst("gain_requests").map((one) => html`<${Request} key=${one.id} request=${one} />`),
  ];
  return { waiting, running: rows(false) };
}

/** @param {{rows: any[], none?: string}} props */
function Rows({ rows, none }) {
  return html`
    <div class="list">
      ${rows.length ? rows : html`<p class="empty">${none}</p>`}
    </div>`;
}

export function Queue() {
  const { waiting, running } = useQueue();
  return html`
    ${waiting.length > 0 && html`<h3>Waiting for a narrator</h3><${Rows} rows=${waiting} />`}
    ${running.length > 0 && html`<a class="button line" href="#/phones"><b>On the phones: ${running.length}</b> <small>Watch, or step in</small></a>`}`;
}

/** On the fight screen. */
export function WaitingHere() {
  const { waiting } = useQueue(true);
  return (
    waiting.length > 0 &&
    html`<div class="list fight-waiting" role="group" aria-label="Waiting"><h3 class="label">Waiting for you: ${waiting.length}</h3>${waiting}</div>`
  );
}

export function QueueScreen() {
  const { waiting, running } = useQueue();
  return html`
    <section class="page stack">
      <h2>Waiting for a narrator</h2>
      <${Rows} rows=${waiting} none="Nobody. Calls, requests and stalled challenges appear here." />
      <h2>On the phones</h2>
      <${Rows} rows=${running} none="Nothing. Players challenge each other from their own phones." />
    </section>`;
}

/** @param {{one: any, badge: string | false}} props */
function Running({ one, badge }) {
  return html`
    <${Waiting} title=${one.title} badge=${badge} about=${[one.state, one.what]} since=${one.at}>
      <a class="button quiet" href="#/challenge/${one.id}">Watch</a>
      <${Act} class=${one.needs ? "primary" : ""} command=${{ do: "step_in", challenge: one.id }} onDone=${showChallenge}>Step in<//>
    <//>`;
}

/** @param {{one: any, badge: string | false}} props */
function Proposed({ one, badge }) {
  return html`
    <${Waiting} title=${one.title} badge=${badge} since=${one.at}
      about=${[one.needs ?? "Not yet answered", one.what, one.take_up.refusal?.sentence]}>
      <${Option} class="quiet" option=${one.dismiss} brief />
      <${Option} class=${one.needs ? "primary" : ""} option=${one.take_up} onDone=${showChallenge} brief />
    <//>`;
}

/** @param {{request: any}} props */
function Request({ request }) {
  return html`
    <${Waiting} title="${request.name} asks for ${request.amounts}" about=${[request.note, `Has ${request.has}`]} since=${request.at}>
      <${Option} class="quiet" option=${request.decline} brief />
      <${Option} option=${request.approve} brief />
    <//>`;
}

/** @param {{hit: any}} props */
function Hit({ hit }) {
  const [damage, setDamage] = useState(hit.damage);
  const unchanged = damage.amount === hit.damage.amount && damage.harm === hit.damage.harm;
  return html`
    <${Waiting} title=${hit.title} about=${[unchanged && hit.preview, ...hit.notes]} since=${hit.at}>
      <${DamageStepper} harms=${hit.harms} value=${damage} onChange=${setDamage} />
      <${Act} command=${{ do: "settle_hit", hit: hit.id, ...damage, remember: true }}>${damage.amount ? "Deal it" : "No damage"}<//>
    <//>`;
}
