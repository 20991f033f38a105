/** A challenge that has closed: what it did, and where to go next. */

import { Option } from "../../lib/buttons.js";
import { me } from "../../lib/connection.js";
import { html, useEffect, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { toast } from "../../lib/toasts.js";
import { useView } from "../../lib/views.js";
import { lastChallenge } from "../fights/memory.js";
import { showChallenge } from "../opening.js";

/** Its buttons appear where Accept was, and must not catch the second half of a doubled tap. */
const SETTLING_MS = 350;
/** Time to see who won. A fight needs none, since its screen goes on showing the outcome. */
const READING_MS = 1000;

/** @param {{challenge: any}} props */
export function Aftermath({ challenge }) {
  const next = Object.values(useView("open_challenges") ?? {}).find((one) => one.narrator === me.id);
  const [settling, setSettling] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setSettling(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  const stake = worthOffering(challenge);
  // One left open in another room must not cost every attack of a fight a fifth tap.
  const queued = next && (!challenge.fight || !["attack", "grapple"].includes(challenge.purpose));
  // What a power reveals or commands is read out from this screen.
  const toReadOut =
    challenge.urges.length ||
    challenge.purpose === "sight" ||
    (challenge.purpose === "power" && !challenge.fight);
  const [path, label] = wayBack(challenge);
  useLeaving(challenge, path, Boolean(stake || queued || toReadOut));
  const news = [...challenge.outcome, ...challenge.urges];
  return html`
    ${news.length > 0 && html`<ul class="outcome">${news.map((sentence) => html`<li>${sentence}</li>`)}</ul>`}
    <div class="onward ${settling ? "settling" : ""}">
      ${stake && html`<${Option} class="big" option=${stake} onDone=${showChallenge} />`}
      ${next && html`<a class="button big option" href="#/challenge/${next.id}"><span>Next</span> <small>${next.title}</small></a>`}
      <a class="button big primary" href="#${path}">${label}</a>
    </div>`;
}

/** @param {any} challenge */
function wayBack({ task, fight }) {
  if (task) return [`/task/${task}`, "Back to the task"];
  return fight ? [`/fight/${fight}`, "Back to the fight"] : ["/", "Done"];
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
 * The tablet whose tap closed a challenge moves on by itself. One that watches, or comes back to read, stays.
 * @param {any} challenge
 * @param {string} path
 * @param {boolean} moreToDecide
 */
function useLeaving({ id, prompt, fight, sides, leader, outcome }, path, moreToDecide) {
  const own = useView("last_action")?.command.entry === prompt;
  const [returned] = useState(lastChallenge.value?.id === id && lastChallenge.value.prompt === prompt);
  useEffect(() => lastChallenge.set({ id, prompt, own }), [own]);
  useEffect(() => {
    if (!own || returned || moreToDecide) return;
    const winner = sides.find((/** @type {any} */ side) => side.seat === leader);
    const leave = () => {
      if (!fight) toast([winner ? `${winner.name} wins.` : "Called off.", ...outcome].join(" "), "done");
      go(path, { replace: true });
    };
    const timer = setTimeout(leave, fight ? SETTLING_MS : READING_MS);
    return () => clearTimeout(timer);
  }, [own, moreToDecide, path]);
}
