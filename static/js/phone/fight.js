/** In a fight: who is up, and this round's declaration. */

import { Act } from "../lib/buttons.js";
import { Cell, useCell } from "../lib/cell.js";
import { me } from "../lib/connection.js";
import { Choice, Field, Stepper } from "../lib/inputs.js";
import { html } from "../lib/preact.js";
import { go } from "../lib/router.js";
import { useView } from "../lib/views.js";
import { KindPicker } from "./skills.js";

/** Kept here, so that it outlasts a look at another tab. */
const unsent = new Cell({ round: 0, held: {}, picked: {} });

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
 * What the game holds, with whatever has been picked since and not yet sent laid over it.
 * @param {any} action
 * @returns {[any, boolean, (change: object) => void, () => void]} Also whether any is unsent, and ways to pick and to forget.
 */
function useChoices({ round, deed, category, skill, target, note }) {
  const held = { deed, category, ability: skill, target, note, boost: 0, celerity: false };
  const { picked, ...then } = useCell(unsent);
  // A change by staff, or in another tab, outweighs an older pick. Blood is asked for afresh each round.
  const standing = Object.entries(picked).filter(([field, value]) =>
    ["boost", "celerity"].includes(field)
      ? then.round === round && value
      : then.held[field] === held[field] && value !== held[field],
  );
  const kept = Object.fromEntries(standing);
  const pick = (/** @type {object} */ change) => unsent.set({ round, held, picked: { ...kept, ...change } });
  return [{ ...held, ...kept }, standing.length > 0, pick, () => unsent.set({ round, held, picked: {} })];
}

/** @param {{turn: any, action: any}} props */
function Declaring({ turn, action }) {
  const [choices, changed, pick, forget] = useChoices(action);
  const { deed, category, ability, note, boost } = choices;
  const { round, act } = action;
  const target = turn.others.some((/** @type {any} */ one) => one.id === choices.target)
    ? choices.target
    : null;
  const { aimed } = action.deeds.find((/** @type {any} */ one) => one.deed === deed);
  const command = { do: "declare_action", by: me.id, round, ...choices, target, note: aimed ? "" : note };
  const mayAct = turn.turns_ahead === 0 || turn.holding;
  const settled = turn.declared && !changed;
  const budget = `${action.blood_spent} of ${action.blood_per_round} blood spent this round`;
  return html`
    <section class="pinned">
      <header class="turn" role="status">
        <h2>${whenAmIUp(turn)}</h2>
        <p class="muted">Round ${round}${turn.up && ` · Now: ${turn.up}`}${mayAct && settled && !act && " · A narrator runs this action."}</p>
      </header>
      <div class="reading">
        <div class="deeds">
          <${Choice} label="Action" choices=${action.deeds.map((/** @type {any} */ one) => [one.deed, one.label])} value=${deed}
            onPick=${(/** @type {string} */ picked) => pick({ deed: picked })} />
        </div>
        ${!aimed && html`<${Field} label="What do you do?" maxlength="140" value=${note} onChange=${(/** @type {string} */ typed) => pick({ note: typed })} />`}
        <span class="label">Target</span>
        <div class="targets">
          <${Choice} label="Target" choices=${turn.others.map((/** @type {any} */ one) => [one.id, one.name])} value=${target}
            onPick=${(/** @type {string} */ id) => pick({ target: id === target && !aimed ? null : id })} />
        </div>
        <span class="label">With</span>
        <${KindPicker} means=${action} kind=${{ category, ability }} onChange=${pick} />
      </div>
      <footer>
        ${
          action.spends &&
          html`
            <div class="spread nowrap">
              ${action.switches.length === 0 && html`<span />`}
              ${action.switches.map(
                (/** @type {any} */ { field, ...power }) =>
                  html`<${Switch} ...${power} picked=${choices[field]} onChange=${(/** @type {boolean} */ on) => pick({ [field]: on })} />`,
              )}
              <${Stepper} label="Boost" value=${boost} most=${action.blood_per_round - action.blood_spent}
                onChange=${(/** @type {number} */ blood) => pick({ boost: blood })} />
            </div>`
        }
        ${
          mayAct && act && !changed
            ? html`
              <${Act} key="act" class="option primary big" command=${act.command} onDone=${(/** @type {any} */ { made }) => made && go("/challenge")}>
                <span>${act.label}</span> <small>${act.detail}</small>
              <//>`
            : html`
              <${Act} key="declare" class="option big ${settled ? "" : "primary"}" disabled=${settled || (aimed && !target)} command=${command} onDone=${forget}>
                <span>${aimed && !target ? "Pick a target" : settled ? "Declared" : turn.declared ? "Send the change" : "Declare"}</span>
                <small>${budget}</small>
              <//>`
        }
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
