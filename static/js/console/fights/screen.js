/** The fight: whose turn it is, the fighters to aim at, and what the one can do to the other. */

import { remembered, useCell } from "../../lib/cell.js";
import { html, useEffect, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { discreet } from "../discreet.js";
import { Gone } from "../notes.js";
import { Acting } from "./acting.js";
import { Agreeing } from "./agreeing.js";
import { Fighters } from "./fighters.js";
import { Holds } from "./holds.js";
import { Order } from "./order.js";
import { StartingFight } from "./running.js";
import { Stage } from "./stage.js";

/**
 * Whom each character last went for.
 * @type {import("../../lib/cell.js").Cell<Record<string, string>>}
 */
const lastTargets = remembered("targets", {}, "sessionStorage");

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
  const [turn, pickTurn] = useTurn(fight);
  const actor = fight.fighters.find((/** @type {any} */ one) => one.id === turn?.step.by);
  const [target, aim] = useTarget(fight, actor);
  const hidden = useCell(discreet);

  /** @param {string} id */
  function pickTarget(id) {
    aim(id);
    if (turn?.waiting && turn === fight.turns.find((/** @type {any} */ one) => one.waiting))
      pickTurn({ ...turn, inPassing: true });
  }

  return html`
    <section class="fight ${hidden ? "discreet" : ""}">
      <${Stage} fight=${fight} turn=${turn} actor=${actor} onPick=${pickTurn} />
      <div class="fight-field">
        <${Fighters} fight=${fight} actor=${actor} target=${target} onPick=${pickTarget} />
        <aside aria-label="Order">
          <${Order} fight=${fight} now=${turn} onPick=${pickTurn} />
          <${Holds} holds=${fight.holds} />
        </aside>
      </div>
      <${Acting} fight=${fight} turn=${turn} actor=${actor} target=${target} />
    </section>`;
}

/**
 * The first turn that is waiting, unless this narrator has picked another and it still stands as it did.
 * Aiming picks a turn only in passing: enough that, if another narrator takes it up meanwhile, the next tap
 * is refused rather than given to the next fighter.
 * @param {any} fight
 * @returns {[any, (turn: any) => void]}
 */
function useTurn({ turns, round }) {
  const [picked, pick] = useState(null);
  const kept = turns.find(
    (/** @type {any} */ turn) =>
      turn.key === picked?.key &&
      round === picked.step.round &&
      turn.taken === picked.taken &&
      turn.held === picked.held &&
      (!picked.inPassing || turn.challenge),
  );
  return [kept ?? turns.find((/** @type {any} */ turn) => turn.waiting), pick];
}

/**
 * Whoever was tapped for this actor. Until then it is the one that their player declared, or their last.
 * @param {any} fight
 * @param {any} actor
 * @returns {[any, (id: string) => void]}
 */
function useTarget({ fighters }, actor) {
  const [tapped, setTapped] = useState(null);
  const last = useCell(lastTargets);
  useEffect(() => setTapped(null), [actor?.id]);
  const find = (/** @type {string} */ id) =>
    fighters.find((/** @type {any} */ one) => one.id === id && one !== actor);

  /** @param {string} id */
  function aim(id) {
    setTapped({ by: actor?.id, id });
    if (actor) lastTargets.set({ ...last, [actor.id]: id });
  }

  if (tapped && tapped.by === actor?.id) return [find(tapped.id), aim];
  if (!actor) return [undefined, aim];
  const likely = [last[actor.id], actor.target, ...actor.within_reach]
    .filter((id) => !actor.within_reach.length || actor.within_reach.includes(id))
    .map(find)
    .find((one) => one?.state === "up");
  return [(actor.intent && find(actor.target)) || likely, aim];
}
