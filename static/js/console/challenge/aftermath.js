/** A challenge that has closed: what it did, and where to go next. */

import { Option } from "../../lib/buttons.js";
import { me } from "../../lib/connection.js";
import { DOUBLE_TAP_MS } from "../../lib/doubled-taps.js";
import { html, useEffect, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { toast } from "../../lib/toasts.js";
import { useView } from "../../lib/views.js";
import { Outcome } from "../notes.js";
import { showChallenge } from "../opening.js";
import { useMoreOfPower } from "../powers/contests.js";
import { lastChallenge, verdictOf } from "./result.js";

/** Time to see who won. A fight needs none, since its screen goes on showing the outcome. */
const READING_MS = 1000;

/** @param {{challenge: any}} props */
export function Aftermath({ challenge }) {
  const open = useView("open_challenges") ?? {};
  const mobbing = open[challenge.mob[0]?.id];
  const next = mobbing ?? Object.values(open).find((one) => one.narrator === me.id);
  const stake = worthOffering(challenge);
  // One left open in another room must not cost every attack of a fight a fifth tap.
  const queued = next && (!challenge.fight || !["attack", "grapple"].includes(challenge.purpose));
  // What a power reveals or commands is read out from this screen.
  const toReadOut =
    challenge.urges.length ||
    challenge.purpose === "sight" ||
    (challenge.purpose === "power" && !challenge.fight);
  const [path, label] = wayBack(challenge);
  const moreOfPower = useMoreOfPower(challenge);
  const moreToDecide = stake || moreOfPower || (queued && !mobbing) || toReadOut || challenge.offers.length;
  useLeaving(challenge, mobbing ? `/challenge/${mobbing.id}` : path, Boolean(moreToDecide));
  return html`
    <${Outcome} sentences=${[...challenge.outcome, ...challenge.urges]} />
    <div class="row offers">${challenge.offers.map((/** @type {any} */ option) => html`<${Option} key=${option.label} option=${option} confirm=${option.command.trait && `${option.command.trait} goes on the sheet for good.`} />`)}</div>
    <div class="onward">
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
function useLeaving(challenge, path, moreToDecide) {
  const { id, prompt, fight, outcome } = challenge;
  const own = useView("last_action")?.command.entry === prompt;
  const [returned] = useState(lastChallenge.value?.id === id && lastChallenge.value.prompt === prompt);
  useEffect(() => lastChallenge.set({ id, prompt, own }), [own]);
  useEffect(() => {
    if (!own || returned || moreToDecide) return;
    const leave = () => {
      if (!fight) toast([verdictOf(challenge), ...outcome].join(" "), "done");
      go(path, { replace: true });
    };
    const timer = setTimeout(leave, fight ? DOUBLE_TAP_MS : READING_MS);
    return () => clearTimeout(timer);
  }, [own, moreToDecide, path]);
}
