/** The dialogs about one fighter: their declaration, their turns, and their wounds, items and powers. */

import { Act, Option } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Choice } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Equipment } from "../character/equipment.js";
import { Kinds } from "../kinds.js";
import { PowersTab } from "../powers/panels.js";
import { Health } from "./health.js";
import { titleOf } from "./order.js";

const PAGES = { health: Health, items: Equipment, powers: PowersTab };

const ADDED_TURNS = [
  { tick: "first", label: "power", button: "A power that goes first" },
  { tick: "focused_mind", label: "Focused Mind", button: "Focused Mind" },
  { tick: "helpers", label: "helper", button: "A helper, every round" },
  { tick: "explosives", label: "explosive", button: "An explosive" },
];

/** @param {{fighter: any, onClose: () => void}} props */
export function Declaring({ fighter, onClose }) {
  const own = useView(`fighter/${fighter.id}`);
  const skillsOf = (/** @type {{choices: any[]}} */ { choices }) =>
    choices.map(
      ({ option, chosen }) => html`<${Option} option=${option} aria-pressed=${chosen} onDone=${onClose} />`,
    );
  return html`
    <${Dialog} title="${fighter.name} declares" onClose=${onClose}>
      <p class="muted">The total sets their place in the order. The choice is kept for later rounds.</p>
      <${Kinds} categories=${own?.declarations ?? []} buttons=${skillsOf} />
    <//>`;
}

/** @param {{fight: any, turn: any, onClose: () => void}} props */
export function Turns({ fight, turn, onClose }) {
  const others = fight.turns.filter((/** @type {any} */ one) => one !== turn && one.waiting);
  const aheadOf = (/** @type {any} */ { step }) => ({
    do: "move_turn",
    ...turn.step,
    before: step.by,
    before_turn: step.turn,
  });
  return html`
    <${Dialog} title="${turn.name}'s turns" onClose=${onClose}>
      <h3>Add a turn</h3>
      <div class="grid two">
        ${ADDED_TURNS.map(
          ({ button, ...added }) =>
            html`<${Act} command=${{ do: "add_turn", by: turn.step.by, ...added }} onDone=${onClose}>${button}<//>`,
        )}
      </div>
      ${
        !turn.taken &&
        others.length > 0 &&
        html`
          <h3>Move this turn to just before</h3>
          <div class="grid">
            ${others.map(
              (/** @type {any} */ other) => html`
                <${Act} class="option" command=${aheadOf(other)} onDone=${onClose}>
                  <span>${titleOf(other)}</span> <small>${other.tick}</small>
                <//>`,
            )}
          </div>`
      }
    <//>`;
}

/** @param {{fighter: any, first?: keyof PAGES, onClose: () => void}} props */
export function Tending({ fighter: { id, name }, first = "health", onClose }) {
  const [page, setPage] = useState(first);
  const own = useView(`fighter/${id}`);
  return html`
    <${Dialog} title=${name} onClose=${onClose}>
      <div class="spread">
        <${Choice} label="What to see to" choices=${Object.keys(PAGES)} value=${page} onPick=${setPage} />
        ${own && html`<${Option} class="quiet" option=${own.leave} onDone=${onClose} />`}
      </div>
      <${PAGES[page]} id=${id} />
    <//>`;
}
