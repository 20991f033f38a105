/** The fight: whose turn it is, the fighters to aim at, and what the one can do to the other. */

import { useCell } from "../../lib/cell.js";
import { me } from "../../lib/connection.js";
import { discreet } from "../../lib/discreet.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Gone } from "../notes.js";
import { WaitingHere } from "../phones/queue.js";
import { Acting } from "./acting.js";
import { Agreeing } from "./agreeing.js";
import { Fighters } from "./fighters.js";
import { Holds } from "./holds.js";
import { Order } from "./order.js";
import { StartingFight } from "./running.js";
import { Stage } from "./stage.js";

/** @param {{path: string[]}} props */
export function FightScreen({ path: [id, part] }) {
  const fight = useView(id && `fight/${id}`);
  if (!id) return html`<${StartingFight} />`;
  if (fight === null) return html`<${Gone}>That fight is over.<//>`;
  if (!fight) return null;
  return html`<${part === "agree" ? Agreeing : Fight} key=${id} fight=${fight} />`;
}

/** @param {{fight: any}} props */
function Fight({ fight }) {
  const open = Object.values(useView("open_challenges") ?? {})
    .filter((one) => fight.fighters.some((/** @type {any} */ fighter) => one.involves.includes(fighter.id)))
    .sort((a, b) => a.id.localeCompare(b.id, "en", { numeric: true }));
  const own = ownBlows(fight, open);
  const [turn, pickTurn] = useTurn(fight, own);
  const actor = fight.fighters.find((/** @type {any} */ one) => one.id === turn?.step.by);
  const [aimedAt, aim] = useTarget(fight, turn, actor);
  // A blow that takes no turn, such as a staking, is settled before anything else.
  const inHand = own.find((one) => one.id === turn?.challenge) ?? own.find((one) => !one.takesTurn);
  const target = inHand
    ? fight.fighters.find((/** @type {any} */ one) => one.id === inHand.involves[1])
    : aimedAt;
  const pair = inHand?.involves ?? (target && actor && !turn.label ? [actor.id, target.id] : null);
  const hidden = useCell(discreet);

  /** @param {string} id */
  function pickTarget(id) {
    aim(id);
    if (turn?.waiting && turn === fight.turns.find((/** @type {any} */ one) => one.waiting))
      pickTurn({ ...turn, inPassing: true });
  }

  return html`
    <section class="fight ${hidden ? "discreet" : ""}" data-turns-taken=${fight.turns.filter((/** @type {any} */ one) => one.taken).length}>
      <${Stage} fight=${fight} turn=${turn} actor=${actor} onPick=${pickTurn} />
      <div class="fight-field">
        <${Fighters} fight=${fight} actor=${actor} target=${target} onPick=${pickTarget} />
        <aside aria-label="Order">
          <${WaitingHere} />
          <${Order} fight=${fight} now=${turn} throwing=${open.filter((one) => one.id !== inHand?.id)} onPick=${pickTurn} />
          <${Holds} holds=${fight.holds} />
        </aside>
      </div>
      <${Acting} fight=${fight} turn=${turn} actor=${actor} target=${target} pair=${pair} />
    </section>`;
}

/**
 * The attacks, grapples and stakings that this narrator has open, oldest first.
 * @param {any} fight
 * @param {any[]} open
 */
function ownBlows(fight, open) {
  return open
    .filter((one) => one.narrator === me.id && fight.blows.includes(one.id))
    .map((one) => ({
      ...one,
      takesTurn: fight.turns.some((/** @type {any} */ turn) => turn.challenge === one.id),
    }));
}

/**
 * The first turn that this narrator is throwing or that is waiting, unless this narrator has picked another and it still stands as it did.
 * Aiming picks a turn only in passing: enough that, if another narrator takes it up meanwhile, the next tap
 * is refused rather than given to the next fighter.
 * @param {any} fight
 * @param {any[]} own
 * @returns {[any, (turn: any) => void]}
 */
function useTurn({ turns, round }, own) {
  const [picked, pick] = useState(null);
  const kept = turns.find(
    (/** @type {any} */ turn) =>
      turn.key === picked?.key &&
      round === picked.step.round &&
      turn.taken === picked.taken &&
      turn.held === picked.held &&
      (!picked.inPassing || turn.challenge),
  );
  // Not the first in the order: a lost trait can change that in the middle of a mob.
  const oldest = own.find((one) => one.takesTurn);
  const thrown = oldest && turns.find((/** @type {any} */ turn) => turn.challenge === oldest.id);
  return [kept ?? thrown ?? turns.find((/** @type {any} */ turn) => turn.waiting), pick];
}

/**
 * Whoever was tapped in this turn. Until then it is the one that they declared or last went for, if still up.
 * @param {any} fight
 * @param {any} turn
 * @param {any} actor
 * @returns {[any, (id: string) => void]}
 */
function useTarget({ fighters, round }, turn, actor) {
  const [tapped, setTapped] = useState(null);
  const moment = `${round} ${turn?.key}`;
  const aim = (/** @type {string} */ id) => setTapped({ moment, id });
  const find = (/** @type {string} */ id) =>
    fighters.find((/** @type {any} */ one) => one.id === id && one !== actor);
  if (tapped?.moment === moment) return [find(tapped.id), aim];
  if (!actor) return [undefined, aim];
  const likely = [actor.target, ...actor.within_reach]
    .filter((id) => !actor.within_reach.length || actor.within_reach.includes(id))
    .map(find)
    .find((one) => one?.state === "up");
  return [likely, aim];
}
