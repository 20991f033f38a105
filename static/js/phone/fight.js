/** In a fight: who is up, and this round's declaration. */

import { Act } from "../lib/buttons.js";
import { me } from "../lib/connection.js";
import { Choice, Field, Stepper } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { KindPicker } from "./skills.js";

/** @param {any} turn */
export function whenAmIUp({ turns_ahead: ahead, holding }) {
  if (ahead === null) return holding ? "You are holding your action." : "You have no turn left this round.";
  return ["You are up.", "You are next."][ahead] ?? `${ahead} turns before yours.`;
}

export function FightScreen() {
  const turn = useView("my_turn");
  const action = useView(turn && "my_action");
  if (turn === null) return html`<p class="empty">You aren't in a fight. A narrator starts one.</p>`;
  return turn && action && html`<${Declaring} key=${turn.fight} turn=${turn} action=${action} />`;
}

/**
 * Last round's choices stand ready for the next. What costs blood is asked for afresh.
 * @param {{turn: any, action: any}} props
 */
function Declaring({ turn, action }) {
  const [deed, setDeed] = useState(action.deed);
  const [kind, setKind] = useState({ category: action.category, ability: action.skill });
  const [picked, setTarget] = useState(action.target);
  const [note, setNote] = useState(action.note);
  const [spending, setSpending] = useState({ round: 0, boost: 0, switched: {} });
  const { round } = action;
  const { switched, boost } = spending.round === round ? spending : { switched: {}, boost: 0 };
  const spend = (/** @type {object} */ change) => setSpending({ round, switched, boost, ...change });
  const target = turn.others.some((/** @type {any} */ one) => one.id === picked) ? picked : null;
  const { aimed } = action.deeds.find((/** @type {any} */ one) => one.deed === deed);
  const command = {
    do: "declare_action",
    by: me.id,
    round,
    deed,
    ...kind,
    target,
    ...switched,
    boost,
    note: aimed ? "" : note,
  };
  return html`
    <section class="pinned">
      <header class="turn" role="status">
        <h2>${whenAmIUp(turn)}</h2>
        <p class="muted">Round ${round}${turn.up && ` · Now: ${turn.up}`}</p>
      </header>
      <div class="reading">
        <div class="deeds">
          <${Choice} label="Action" choices=${action.deeds.map((/** @type {any} */ one) => [one.deed, one.label])} value=${deed} onPick=${setDeed} />
        </div>
        ${!aimed && html`<${Field} label="What do you do?" maxlength="140" value=${note} onChange=${setNote} />`}
        <span class="label">Target</span>
        <div class="targets">
          <${Choice} label="Target" choices=${turn.others.map((/** @type {any} */ one) => [one.id, one.name])} value=${target}
            onPick=${(/** @type {string} */ id) => setTarget(id === target && !aimed ? null : id)} />
        </div>
        <span class="label">With</span>
        <${KindPicker} means=${action} kind=${kind} onChange=${setKind} />
      </div>
      <footer>
        <div class="spread nowrap">
          ${action.switches.length === 0 && html`<span />`}
          ${action.switches.map(
            (
              /** @type {any} */ { field, ...power },
            ) => html`<${Switch} ...${power} picked=${Boolean(switched[field])}
              onChange=${(/** @type {boolean} */ on) => spend({ switched: { ...switched, [field]: on } })} />`,
          )}
          <${Stepper} label="Boost" value=${boost} most=${action.blood_per_round - action.blood_spent}
            onChange=${(/** @type {number} */ blood) => spend({ boost: blood })} />
        </div>
        <${Act} class="option ${turn.declared ? "" : "primary"}" disabled=${aimed && !target} command=${command}
          onDone=${() => spend({ switched: {}, boost: 0 })}>
          <span>${aimed && !target ? "Pick a target" : turn.declared ? "Declared. Change it" : "Declare"}</span>
          <small>${action.blood_spent} of ${action.blood_per_round} blood spent this round</small>
        <//>
      </footer>
    </section>`;
}

/** @param {{option: any, on: boolean, picked: boolean, onChange: (picked: boolean) => void}} props */
function Switch({ option, on, picked, onChange }) {
  return html`
    <button type="button" class="option" aria-pressed=${picked || on} disabled=${on || Boolean(option.refusal)}
      title=${option.refusal?.sentence} onClick=${() => onChange(!picked)}>
      <span>${option.label}</span> <small>${on ? "Active" : option.detail}</small>
    </button>`;
}
