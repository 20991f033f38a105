/** Buttons that give commands. They are off while the screen isn't current, and a doubled or late tap counts once. */

import { act } from "./acting.js";
import { useCell } from "./cell.js";
import { current, seen } from "./connection.js";
import { Dialog } from "./dialog.js";
import { tapSettled } from "./doubled-taps.js";
import { useLateTaps } from "./late-taps.js";
import { html, useRef, useState } from "./preact.js";
import { toast } from "./toasts.js";
import { shortened } from "./words.js";

/**
 * @typedef {import("./outbox.js").Command} Command
 * @typedef {import("./outbox.js").Answer} Answer
 * @typedef {{label: string, detail: string, command: Command, refusal: Partial<Answer> | null}} Offered
 */

/**
 * `onDone` is called only if the command is accepted. `confirm` is a question to ask first.
 * @param {{command: Command, refusal?: Partial<Answer> | null, onDone?: (answer: Answer) => void,
 *   confirm?: string, class?: string, disabled?: boolean, children?: any}} props
 */
export function Act({ command, refusal = null, onDone, confirm, disabled, children, ...rest }) {
  const live = useCell(current);
  const held = useRef(false);
  const [busy, setBusy] = useState(false);
  // A yes is to what was asked, whatever the button has become since.
  const [asked, setAsked] = useState(null);
  const [button, changedBy] = useLateTaps(command, refusal?.code);

  function tapped() {
    if (changedBy) toast(`${changedBy} has just moved on, so that tap wasn't counted.`);
    else if (confirm && !refusal) setAsked({ confirm, command, since: seen() });
    else go(command, refusal, seen());
  }

  /** @type {(...given: Parameters<typeof act>) => Promise<void>} */
  async function go(...given) {
    if (held.current) return;
    held.current = true;
    setBusy(true);
    setAsked(null);
    const pause = tapSettled();
    const answer = await act(...given);
    if (answer.ok) onDone?.(answer);
    await pause;
    held.current = false;
    setBusy(false);
  }

  return html`
    <button type="button" ...${rest} ref=${button} disabled=${disabled || !live} data-changed-by=${changedBy || null}
      aria-disabled=${busy || Boolean(changedBy) || null} onClick=${tapped}>${children}</button>
    ${
      asked &&
      html`
        <${Dialog} title="Are you sure?" onClose=${() => setAsked(null)}>
          <p class="lead">${asked.confirm}</p>
          <button type="button" class="primary big" onClick=${() => go(asked.command, null, asked.since)}>Yes, do it</button>
        <//>`
    }`;
}

/**
 * An option from a view. One that would be refused is greyed, with the reason; tapping it offers to overrule.
 * `brief` leaves the small print out, `said` is a reason that stands nearby already, `names` are cut short in a
 * reason, `small` replaces the small print, and `adding` puts more fields in the command.
 * @param {{option: Offered, brief?: boolean, said?: string, names?: string[], small?: string, adding?: object,
 *   label?: any, class?: string, confirm?: string, onDone?: (answer: Answer) => void}} props
 */
export function Option({
  option,
  brief = false,
  said,
  names = [],
  small,
  adding,
  label,
  class: extra = "",
  ...rest
}) {
  const { refusal } = option;
  const quiet = brief || (refusal && refusal.sentence === said);
  const print = small ?? (quiet ? "" : shortened(refusal?.sentence ?? option.detail, names));
  return html`
    <${Act} ...${rest} command=${{ ...option.command, ...adding }} refusal=${refusal}
      class="option ${refusal ? "barred" : ""} ${extra}" title=${refusal?.sentence}>
      <span>${label ?? option.label}</span>${print && html` <small>${print}</small>`}
    <//>`;
}

/**
 * The reason that greys most of these, if it greys several: it is said once, and not on each.
 * @param {Offered[]} options
 * @returns {string | undefined}
 */
export function sharedReason(options) {
  const reasons = options.flatMap(({ refusal }) => refusal?.sentence ?? []);
  const times = (/** @type {string} */ reason) => reasons.filter((one) => one === reason).length;
  return reasons.filter((reason) => times(reason) > 1).sort((a, b) => times(b) - times(a))[0];
}
