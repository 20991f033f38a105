/** Giving a command from a screen: a refusal is shown, and a narrator is offered to overrule it. */

import { Cell, useCell } from "./cell.js";
import { seen } from "./connection.js";
import { Dialog } from "./dialog.js";
import { OtherField } from "./inputs.js";
import { whoMovedOn } from "./late-taps.js";
import { send } from "./outbox.js";
import { html, useState } from "./preact.js";
import { worded } from "./refusals.js";
import { toast } from "./toasts.js";

/** @typedef {import("./outbox.js").Command} Command */
/** @typedef {import("./outbox.js").Answer} Answer */

const REASONS = ["Storyteller's call", "A power allows it", "The sheet is wrong", "Agreed at the table"];

/** @type {Cell<{sentence: string, decide: (reason: string | null) => void} | null>} */
const question = new Cell(null);

/**
 * @param {Command} command
 * @param {Partial<Answer> | null} [known] Its refusal, where an option has already said what that would be.
 * @param {number} [since] What had been `seen` when it was decided on, if that was a while ago.
 * @returns {Promise<Answer>}
 */
export async function act(command, known = null, since = seen()) {
  let answer = known ? { ...known, ok: false } : await send({ ...command, as_of: since });
  if (answer.overrulable) {
    const overrule = await new Promise((decide) => question.set({ sentence: answer.sentence ?? "", decide }));
    question.set(null);
    if (!overrule) return answer;
    answer = await send({ ...command, as_of: since, overrule });
  }
  const first = ["stale", "closed"].includes(answer.code ?? "") && whoMovedOn(since);
  if (!answer.ok) toast(`${first ? `${first} got there first. ` : ""}${worded(answer)}`);
  return answer;
}

export function Overruling() {
  const asked = useCell(question);
  return (
    asked &&
    html`
      <${Dialog} title="Against the rules" onClose=${() => asked.decide(null)}>
        <p class="lead">${asked.sentence}</p>
        <p class="muted">To overrule, give a reason. It goes in the log.</p>
        <${Reasons} onPick=${asked.decide} verb="Overrule" />
      <//>`
  );
}

/** @param {{onPick: (reason: string) => void, verb: string, reasons?: string[]}} props */
export function Reasons({ onPick, verb, reasons = REASONS }) {
  const [typed, setTyped] = useState("");
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    onPick(typed.trim());
  };
  return html`
    <div class="grid two">
      ${reasons.map((reason) => html`<button type="button" onClick=${() => onPick(reason)}>${reason}</button>`)}
    </div>
    <form class="row nowrap" onSubmit=${submit}>
      <${OtherField} label="Another reason" maxlength="500" value=${typed} onChange=${setTyped} />
      <button disabled=${!typed.trim()}>${verb}</button>
    </form>`;
}
