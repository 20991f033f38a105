/** The top of the fight: the round, NOW and NEXT, and what has just happened. */

import { Act, Option } from "../../lib/buttons.js";
import { useCell } from "../../lib/cell.js";
import { Opens } from "../../lib/dialog.js";
import { discreet, discreetly } from "../../lib/discreet.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { shortened } from "../../lib/words.js";
import { Ending, Joining } from "./cast.js";
import { sizeOf, titleOf } from "./order.js";

/** @param {{fight: any, turn: any, actor: any, onPick: (turn: any) => void}} props */
export function Stage({ fight, turn, actor, onPick }) {
  const waiting = fight.turns.filter((/** @type {any} */ one) => one.waiting);
  const next = waiting.find((/** @type {any} */ one) => one !== turn);
  const left = fight.turns.filter((/** @type {any} */ one) => !one.taken).length;
  const untaken = `${left === 1 ? "1 turn hasn't" : `${left} turns haven't`} been taken, and will be lost.`;
  const open = turn && !turn.taken && !turn.challenge;
  return html`
    <header class="fight-stage">
      <div class="fight-now" role="status">
        <span class="label">Round ${fight.round} · ${timing(turn, waiting[0])}${turn?.extra && !turn.taken && ` · ${turn.tick}`}</span>
        <b class=${sizeOf(turn ? titleOf(turn) : "")}>${turn ? titleOf(turn) : left ? "Waiting" : "Round over"}</b>
        <small>${actor && !turn.label && [actor.intent && `“${actor.intent}”`, actor.declared].filter(Boolean).join(" · ")}</small>
      </div>
      <div class="fight-next">
        <span class="label">Next</span>
        <b class=${sizeOf(next ? titleOf(next) : "")}>${next ? titleOf(next) : `Round ${fight.round + 1}`}</b>
      </div>
      <div class="fight-steps">
        <${Act} disabled=${!open} command=${{ do: "end_turn", ...turn?.step }} onDone=${() => onPick(null)}>Done<//>
        <${Act} disabled=${!open || turn.held} command=${{ do: "hold_turn", ...turn?.step }} onDone=${() => onPick(null)}>Hold<//>
        <${Option} class=${left ? "" : "primary"} option=${fight.next_round} confirm=${left ? untaken : undefined} brief />
        <${Opens} label="Add…" dialog=${Joining} fight=${fight} />
        <${Opens} label="End…" dialog=${Ending} fight=${fight} />
      </div>
      <${News} fight=${fight} />
    </header>`;
}

/**
 * @param {any} turn
 * @param {any} due
 */
function timing(turn, due) {
  if (!turn || turn === due) return "Now";
  return turn.challenge ? "Being thrown" : turn.taken ? "Has acted" : "Now, out of turn";
}

/** @param {{fight: any}} props */
function News({ fight }) {
  const news = useView(`fight_news/${fight.id}`);
  useCell(discreet);
  if (!news)
    return html`<p class="fight-news muted">${fight.name}. Tap a target, then who won the throw.</p>`;
  const names = fight.fighters.map((/** @type {any} */ one) => one.name);
  const [first, ...rest] = news.sentences.map((/** @type {string} */ one) =>
    discreetly(shortened(one, names)),
  );
  return html`
    <div class="fight-news">
      <p role="status"><b>${rest.join(" ")}</b> <span class=${rest.length ? "muted" : ""}>${first}</span></p>
      ${news.undo && html`<${Act} class="quiet" command=${news.undo}>Undo the hit<//>`}
    </div>`;
}
