/** Beside the fighters: what the one whose turn it is can do, to the target or alone. */

import { Act, Option } from "../../lib/buttons.js";
import { Vitals } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { PARTS } from "../parts.js";
import { Blows, BlowsPanel } from "./blows.js";
import { Declaring, Tending, Turns } from "./fighter.js";
import { FrenzyButton } from "./frenzy.js";
import { Opens } from "./opens.js";
import { titleOf } from "./order.js";

/** @param {{fight: any, turn: any, actor: any, target: any}} props */
export function Acting({ fight, turn, actor, target }) {
  const tied = fight.turns.filter((/** @type {any} */ one) => one.tied && one !== turn);
  const due = turn && turn === fight.turns.find((/** @type {any} */ one) => one.waiting);
  return html`
    <section class="fight-acting stack" aria-label="Actions">
      ${turn?.label ? html`<${AddedTurn} turn=${turn} />` : html`<${Aiming} actor=${actor} target=${target} />`}
      ${target && html`<div class="row"><${Opens} key=${target.id} label="Tend to ${target.name}…" dialog=${Tending} fighter=${target} /></div>`}
      ${due && tied.length > 0 && html`<${Tie} turn=${turn} tied=${tied} />`}
      ${actor && html`<${Alone} key=${actor.id} fight=${fight} turn=${turn} actor=${actor} />`}
    </section>`;
}

/** @param {{actor: any, target: any}} props */
function Aiming({ actor, target }) {
  if (!actor)
    return html`<p class="fight-prompt">Nobody is due. Open the next round, or tap a turn in the order.</p>`;
  if (!target)
    return html`<p class="fight-prompt">Tap ${actor.name}'s target. With no challenge to make, tap Done.</p>`;
  const pair = { by: actor.id, against: target.id };
  return html`
    <h3 class="fight-aim"><span class="muted">against</span> ${target.name}</h3>
    <${Blows} ...${pair} />
    ${PARTS.map(({ Pair }) => Pair && Pair !== BlowsPanel && html`<${Pair} key=${`${actor.id} ${target.id}`} ...${pair} />`)}`;
}

/** @param {{turn: any}} props */
function AddedTurn({ turn }) {
  return html`
    <p class="fight-prompt">${titleOf(turn)} acts. Tap whoever it hurts, tend to them, and then tap Done.</p>
    <${Act} command=${{ do: "drop_turn", by: turn.step.by, turn: turn.step.turn }}>${turn.label} is out of the fight<//>`;
}

/** @param {{turn: any, tied: any[]}} props */
function Tie({ turn, tied }) {
  const ahead = { do: "move_turn", before: turn.step.by, before_turn: turn.step.turn };
  return html`
    <div class="list">
      <span class="label">Tied at ${turn.total}. If another wins the throw:</span>
      <div class="row">
        ${tied.map((one) => html`<${Act} class="quiet" command=${{ ...ahead, ...one.step }}>${titleOf(one)} first<//>`)}
      </div>
    </div>`;
}

/** @param {{fight: any, turn: any, actor: any}} props */
function Alone({ fight, turn, actor }) {
  const own = useView(`fighter/${actor.id}`);
  if (!own) return null;
  return html`
    <div class="list fight-alone">
      <h3>${actor.name}</h3>
      <p class="muted">${[actor.declared, actor.intent, actor.spends && actor.budget].filter(Boolean).join(" · ")}</p>
      ${own.urges.length > 0 && html`<ul class="outcome">${own.urges.map((/** @type {string} */ urge) => html`<li>${urge}</li>`)}</ul>`}
      <div><${Vitals} of=${actor} /></div>
      <div class="row">
        ${own.aids.map((/** @type {any} */ option) => html`<${Option} key=${option.label} option=${option} />`)}
        <${Opens} label="Declare…" dialog=${Declaring} fighter=${actor} />
        <${Opens} label="Turns…" dialog=${Turns} fight=${fight} turn=${turn} />
        <${Opens} label="Tend…" dialog=${Tending} fighter=${actor} />
        <${FrenzyButton} id=${actor.id} />
        <a class="button" href="#/pick/${actor.id}">More…</a>
      </div>
    </div>`;
}
