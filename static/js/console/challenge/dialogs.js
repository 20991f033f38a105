/** The less usual steps of a challenge, each behind a button. */

import { act, Reasons } from "../../lib/acting.js";
import { Act, Option } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Choice, Stepper } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { CastPicker } from "../cast.js";
import { DamageFields, DamageNotes } from "../damage.js";

/** @typedef {{challenge: any, onClose: () => void}} Props */

/**
 * The prompt as it was when the dialog opened: if another narrator moves on meanwhile, this step is refused.
 * @param {any} challenge
 */
function useStep(challenge) {
  return useState({ challenge: challenge.id, prompt: challenge.prompt })[0];
}

/** @param {Props} props */
export function Signs({ challenge, onClose }) {
  const step = useStep(challenge);
  const [signs, setSigns] = useState([null, challenge.mob_sign]);
  return html`
    <${Dialog} title="Signs" onClose=${onClose}>
      ${challenge.sides.map(
        (/** @type {any} */ side, /** @type {number} */ seat) => html`
          <h3>${side.name}</h3>
          <${Choice} label=${side.name} choices=${[...side.signs, [null, "The console throws"]]} value=${signs[seat]}
            onPick=${(/** @type {any} */ sign) => setSigns(signs.map((old, index) => (index === seat ? sign : old)))} />`,
      )}
      <${Act} class="primary big" command=${{ do: "throw", ...step, signs }} onDone=${onClose}>Throw<//>
    <//>`;
}

/** @param {Props} props */
export function Declaring({ challenge, onClose }) {
  const step = useStep(challenge);
  const [declare, setDeclare] = useState({});
  return html`
    <${Dialog} title="A tie, declared low" onClose=${onClose}>
      <p class="muted">Either side may call less than its total, never more.</p>
      ${challenge.sides.map(
        (/** @type {any} */ side) =>
          side.id &&
          html`<${Stepper} label=${side.name} value=${declare[side.id] ?? side.number} most=${side.number}
            onChange=${(/** @type {number} */ number) => setDeclare({ ...declare, [side.id]: number })} />`,
      )}
      <${Act} class="primary big" command=${{ do: "throw", ...step, result: "tie", declare }} onDone=${onClose}>Tie<//>
    <//>`;
}

/** @param {Props} props */
export function Damage({ challenge, onClose }) {
  const step = useStep(challenge);
  const [damage, setDamage] = useState(challenge.damage);
  const { amount, harm } = damage;
  return html`
    <${Dialog} title="Damage, if it lands" onClose=${onClose}>
      <p class="muted">Now: ${challenge.damage.preview}. Change it here if that leaves something out.</p>
      <${DamageNotes} notes=${challenge.damage.notes} />
      <${DamageFields} harms=${challenge.harms} value=${damage} onChange=${setDamage} />
      <${Act} class="primary big" command=${{ do: "set_damage", ...step, amount, harm }} onDone=${onClose}>Set ${amount} ${harm}<//>
    <//>`;
}

/** @param {Props} props */
export function Aim({ challenge, onClose }) {
  const aim = { do: "aim_throw", ...useStep(challenge) };
  const bystander = (/** @type {any} */ one) =>
    one.here && challenge.sides.every((/** @type {any} */ side) => side.id !== one.id);
  return html`
    <${Dialog} title="What will the body hit?" onClose=${onClose}>
      <div class="grid two">
        <${Act} command=${aim} onDone=${onClose}>Nothing<//>
        <${Act} command=${{ ...aim, something: true }} onDone=${onClose}>A wall or an object<//>
      </div>
      <${CastPicker} prompt="Or someone" only=${bystander}
        onPick=${(/** @type {string} */ someone) => act({ ...aim, someone }).then(onClose)} />
    <//>`;
}

/** @param {Props} props */
export function Ruling({ challenge, onClose }) {
  const step = useStep(challenge);
  const [winner, setWinner] = useState(undefined);
  const seats = challenge.sides.map((/** @type {any} */ side) => [side.seat, `${side.name} wins`]);
  return html`
    <${Dialog} title="Rule on it" onClose=${onClose}>
      <${Choice} label="Winner" choices=${seats} value=${winner} onPick=${setWinner} />
      ${
        winner
          ? html`
            <p class="muted">Give a reason. It goes in the log.</p>
            <${Reasons} verb="Rule" onPick=${(/** @type {string} */ reason) => act({ do: "rule_result", ...step, winner, reason }).then(onClose)} />`
          : html`<${Option} option=${challenge.call_off} onDone=${onClose} />`
      }
    <//>`;
}
