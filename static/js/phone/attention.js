/** What is waiting for the player. It never changes their screen, where a tap may be on its way. */

import { Act } from "../lib/buttons.js";
import { FreshBlows } from "../lib/fresh-blows.js";
import { html } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { useChallenges } from "./challenges.js";
import { whenAmIUp } from "./fight.js";

/** @param {{screen: string}} props */
export function Attention({ screen }) {
  const challenge = challengeNews(useChallenges());
  const turn = useView("my_turn");
  const urgent = turn && turn.turns_ahead !== null && (!turn.declared || turn.turns_ahead < 2);
  const notice = useView("my_notices")?.notices.find((/** @type {any} */ one) => !one.read);
  const coming = useView("my_asks")?.calls.find((/** @type {any} */ call) => call.coming)?.coming;
  return html`
    <div class="attention" role="status">
      ${notice && html`<${Notice} key=${notice.id} notice=${notice} />`}
      <${FreshBlows} topic="my_fresh_blow" />
      ${challenge && screen !== "challenge" && html`<a class="button primary" href="#/challenge">${challenge}</a>`}
      ${
        urgent &&
        !challenge &&
        screen !== "fight" &&
        html`<a class="button primary" href="#/fight">Round ${turn.round}: ${turn.declared ? whenAmIUp(turn) : "declare your action."}</a>`
      }
      ${coming && html`<p>${coming} is coming.</p>`}
    </div>`;
}

/** @param {ReturnType<typeof useChallenges>} challenges */
function challengeNews({ open, incoming, results }) {
  if (open.some((one) => one.mine_to_answer)) return "A challenge is waiting for you.";
  if (incoming.length) return `${incoming[0].rival} challenges you.`;
  if (open.length) return "You are in a challenge.";
  return results.length ? "A challenge is over: see the result." : "";
}

/** @param {{notice: any}} props */
function Notice({ notice }) {
  return html`
    <div class="from-staff spread nowrap">
      <p><span class="label">From ${notice.sender}</span><br />${notice.text}</p>
      <${Act} command=${notice.mark}>Got it<//>
    </div>`;
}
