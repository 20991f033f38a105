/** A challenge that has closed: what it did, and where to go next. */

import { Option } from "../../lib/buttons.js";
import { me } from "../../lib/connection.js";
import { html, useEffect, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { useView } from "../../lib/views.js";
import { lastChallenge } from "../fights/memory.js";
import { showChallenge } from "../opening.js";

/** Its buttons appear where Accept was, and must not catch the second half of a doubled tap. */
const SETTLING_MS = 350;

/** @param {{challenge: any}} props */
export function Aftermath({ challenge }) {
  const next = Object.values(useView("open_challenges") ?? {}).find((one) => one.narrator === me.id);
  const [settling, setSettling] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setSettling(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  const stake = worthOffering(challenge);
  const moreToDecide = stake || challenge.urges.length > 0 || (next && challenge.purpose === "frenzy");
  useReturnToFight(challenge, !settling && !moreToDecide);
  const [path, label] = challenge.fight ? [`/fight/${challenge.fight}`, "Back to the fight"] : ["/", "Done"];
  const news = [...challenge.outcome, ...challenge.urges];
  return html`
    ${news.length > 0 && html`<ul class="outcome">${news.map((sentence) => html`<li>${sentence}</li>`)}</ul>`}
    <div class="onward ${settling ? "settling" : ""}">
      ${stake && html`<${Option} class="big" option=${stake} onDone=${showChallenge} />`}
      ${next && html`<a class="button big option" href="#/challenge/${next.id}"><span>Next</span> <small>${next.title}</small></a>`}
      <a class="button big primary" href="#${path}">${label}</a>
    </div>`;
}

/**
 * The chance to stake, unless it was a mortal or someone past staking who was hit.
 * @param {any} challenge
 */
function worthOffering({ stake, sides: [, target] }) {
  const pointless = stake?.refusal?.code === "not_vampire" || ["staked", "dead"].includes(target.state);
  return pointless ? null : stake;
}

/**
 * The fight screen goes on showing the outcome. Someone who comes back here to read it again isn't sent away.
 * @param {any} challenge
 * @param {boolean} ready
 */
function useReturnToFight({ id, prompt, fight }, ready) {
  const [seen] = useState(lastChallenge.value?.id === id && lastChallenge.value.prompt === prompt);
  useEffect(() => lastChallenge.set({ id, prompt }), []);
  useEffect(() => {
    if (fight && ready && !seen) go(`/fight/${fight}`, { replace: true });
  }, [fight, ready]);
}
