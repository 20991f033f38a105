/** Beside the fighters: what the one whose turn it is can do, to the target or alone. */

import { Act, Option } from "../../lib/buttons.js";
import { useDialog } from "../../lib/dialog.js";
import { Vitals } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Outcome } from "../notes.js";
import { Castings } from "../powers/castings.js";
import { HelperHealth } from "../powers/helper.js";
import { PairPowers } from "../powers/panels.js";
import { Blows } from "./blows.js";
import { Calls, Clash } from "./clash.js";
import { Declaring, Tending, Turns } from "./fighter.js";
import { Testing } from "./frenzy.js";
import { titleOf } from "./order.js";

/** @typedef {(label: string, dialog: (props: any) => any, props: object) => any} Opener */

/**
 * `pair` is the attacker and target of the blow in hand, which may be one that this narrator has open.
 * @param {{fight: any, turn: any, actor: any, target: any, pair: string[] | null}} props
 */
export function Acting({ fight, turn, actor, target, pair }) {
  // A dialog keeps to whoever it was opened for, even if another narrator moves the round on.
  const [opening, dialog] = useDialog();
  /** @type {Opener} */
  const opens = (label, opened, props) =>
    html`<button type="button" aria-haspopup="dialog" onClick=${opening(opened, props)}>${label}</button>`;
  const clash = useView(pair && `clash/${pair.join("/")}`);
  const [by, against] = pair ?? [];
  const tend =
    target && opens(pair ? "Tend to them…" : `Tend to ${target.name}…`, Tending, { fighter: target });
  const others =
    pair &&
    clash !== undefined &&
    html`
      <${Blows} key=${pair.join()} by=${by} against=${against} settled=${clash ? "with results" : "here"} opens=${opens}>
        ${tend}
        <a class="button" href="#/pick/${by}/${against}">Challenge…</a>
      <//>`;
  return html`
    <section class="fight-acting" aria-label="Actions">
      <div class="list fight-main">
        ${!clash && target && clash !== undefined && html`<h3 class="fight-aim"><span class="muted">against</span> ${target.name}</h3>`}
        ${clash ? html`<${Clash} clash=${clash} />` : others}
        ${!pair && html`<p class="fight-prompt">${prompt(turn)}</p>${tend}`}
        ${
          turn?.label &&
          html`
            <${HelperHealth} bearer=${actor.id} effect=${turn.step.turn} />
            <${Act} command=${{ do: "drop_turn", by: actor.id, turn: turn.step.turn }}>Take it out of the fight<//>`
        }
      </div>
      <div class="list fight-rest">
        ${clash?.challenge ? html`<${Calls} clash=${clash} />` : clash && others}
        ${pair && !clash?.challenge && html`<${PairPowers} key=${pair.join()} by=${by} against=${against} />`}
        ${turn && html`<${Tie} fight=${fight} turn=${turn} />`}
        ${actor && html`<${Alone} key=${actor.id} fight=${fight} turn=${turn} actor=${actor} opens=${opens} />`}
      </div>
    </section>
    ${dialog}`;
}

/** @param {any} turn */
function prompt(turn) {
  if (!turn) return "No turn is waiting. Start the next round, or tap a turn in the order.";
  if (turn.label) return `${titleOf(turn)} acts. Tap anyone it hurts to deal the damage, and then Done.`;
  return `Tap ${turn.name}'s target. With no challenge to make, tap Done.`;
}

/** @param {{fight: any, turn: any}} props */
function Tie({ fight: { turns }, turn }) {
  const tied = turns.filter((/** @type {any} */ one) => one.tied);
  if (!tied.length || turn !== turns.find((/** @type {any} */ one) => one.waiting)) return null;
  const ahead = { do: "move_turn", before: turn.step.by, before_turn: turn.step.turn };
  return html`
    <span class="label">Tied: throw for who goes first</span>
    <div class="row">
      ${tied.map((/** @type {any} */ one) => html`<${Act} class="quiet" command=${{ ...ahead, ...one.step }}>${titleOf(one)} first<//>`)}
    </div>`;
}

/** @param {{fight: any, turn: any, actor: any, opens: Opener}} props */
function Alone({ fight, turn, actor, opens }) {
  const own = useView(`fighter/${actor.id}`);
  if (!own) return null;
  return html`
    <div class="list fight-alone">
      <h3>${actor.name}</h3>
      <${Outcome} sentences=${own.urges} />
      <div class="actions thirds">
        ${opens("Declare…", Declaring, { fighter: actor })}
        ${opens("Powers…", Tending, { fighter: actor, first: "powers" })}
        ${opens("Items…", Tending, { fighter: actor, first: "items" })}
        ${opens("Health…", Tending, { fighter: actor })}
        ${opens("Turns…", Turns, { fight, turn })}
        ${
          actor.frenzy
            ? html`<${Act} command=${{ do: "end_frenzy", character: actor.id }}>End frenzy<//>`
            : actor.vampire && opens("Frenzy…", Testing, { id: actor.id })
        }
        ${own.aids.map((/** @type {any} */ option) => html`<${Option} key=${option.label} option=${option} />`)}
      </div>
      <div class="fight-secret">
        ${actor.quickened.length > 0 && html`<p><small>Celerity: ${actor.quickened.join("; ")}</small></p>`}
        ${actor.spends && html`<small>${actor.budget}</small>`}
        <${Vitals} of=${actor} />
      </div>
      <${Castings} of=${actor.id} />
    </div>`;
}
