/** The top of the fight: the round, NOW and NEXT, and what has just happened. */

import { Act, Option } from "../../lib/buttons.js";
import { useCell } from "../../lib/cell.js";
import { Opens } from "../../lib/dialog.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { lastChallenge, verdictOf } from "../challenge/result.js";
import { Ending, Joining } from "./cast.js";
import { titleOf } from "./order.js";

/** @param {{fight: any, turn: any, actor: any, onPick: (turn: any) => void}} props */
export function Stage({ fight, turn, actor, onPick }) {
  const waiting = fight.turns.filter((/** @type {any} */ one) => one.waiting);
  const next = waiting.find((/** @type {any} */ one) => one !== turn);
  const left = fight.turns.filter((/** @type {any} */ one) => !one.taken).length;
  const untaken = `${left === 1 ? "1 turn hasn't" : `${left} turns haven't`} been taken, and will be lost.`;
  const open = turn && !turn.taken;
  return html`
    <header class="fight-stage">
      <div class="fight-now" role="status">
        <span class="label">Round ${fight.round} · ${timing(turn, waiting[0])}</span>
        <b>${turn ? titleOf(turn) : left ? "Waiting" : "Round over"}</b>
        <small>${actor && !turn.label && [actor.intent && `“${actor.intent}”`, actor.declared].filter(Boolean).join(" · ")}</small>
      </div>
      <div class="fight-next">
        <span class="label">Next</span>
        <b>${next ? titleOf(next) : `Round ${fight.round + 1}`}</b>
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
  const last = useCell(lastChallenge);
  const challenge = useView(last && `challenge/${last.id}`);
  if (challenge?.fight !== fight.id || challenge.waiting !== "closed")
    return html`<p class="fight-news muted">${fight.name}. Tap a target, then what is done to them.</p>`;
  const outcome = challenge.outcome.join(" ") || verdictOf(challenge);
  return html`<p class="fight-news" role="status"><b>${outcome}</b> <span class="muted">${challenge.title}.</span></p>`;
}
