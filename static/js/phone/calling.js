/** Calling a narrator, and calling for help out of game. */

import { Act, Option } from "../lib/buttons.js";
import { me } from "../lib/connection.js";
import { Dialog, Opens } from "../lib/dialog.js";
import { Field } from "../lib/inputs.js";
import { html } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { useDraft } from "./drafts.js";

/**
 * The button doesn't say which kind of call stands: whoever is beside the player needn't know.
 * @param {{status: any}} props
 */
export function CallButton({ status }) {
  const calls = useView("my_asks")?.calls ?? [];
  const inGame = status.night_open && status.parts.includes("calls");
  const help = status.parts.includes("help");
  if (!inGame && !help && !calls.length) return null;
  return html`<${Opens} label=${calls.length ? "Called" : "Call"} dialog=${Calling} calls=${calls} inGame=${inGame} help=${help} />`;
}

/** @param {{calls: any[], inGame: boolean, help: boolean, onClose: () => void}} props */
function Calling({ calls, inGame, help, onClose }) {
  const [where, setWhere] = useDraft("call where", calls[0]?.where ?? "");
  const [note, setNote] = useDraft("call note", calls.find((call) => !call.for_help)?.note ?? "");
  const sent = () => {
    setWhere(undefined);
    setNote(undefined);
    onClose();
  };
  const calling = (/** @type {object} */ command) => ({ by: me.id, where, note, ...command });
  return html`
    <${Dialog} title="Call a narrator" onClose=${onClose}>
      ${calls.map(
        (call) => html`
          <div key=${call.id} class="notice spread nowrap">
            <p>${call.coming ? `${call.coming} is coming.` : call.for_help ? "Every narrator has been told." : "You are in the queue."}</p>
            <${Option} option=${call.withdraw} onDone=${onClose} brief />
          </div>`,
      )}
      <${Field} label="Where are you?" maxlength="140" value=${where} onChange=${setWhere} />
      <${Field} label="What for? (optional)" maxlength="140" value=${note} onChange=${setNote} />
      ${
        inGame &&
        html`
          <div class="even">
            <${Act} class="big" command=${calling({ do: "call_narrator" })} onDone=${sent}>When free<//>
            <${Act} class="big primary" command=${calling({ do: "call_narrator", urgent: true })} onDone=${sent}>Now<//>
          </div>`
      }
      ${
        help &&
        html`
          <${Act} class="option" command=${calling({ do: "call_for_help" })} onDone=${sent}>
            <span>I need help, out of game</span> <small>It goes to the top, and only staff see it</small>
          <//>`
      }
    <//>`;
}
