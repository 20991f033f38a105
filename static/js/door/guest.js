/** One name on the door's list, and checking them in. */

import { act } from "../lib/acting.js";
import { useCell } from "../lib/cell.js";
import { current } from "../lib/connection.js";
import { Dialog } from "../lib/dialog.js";
import { isDoubled, tapSettled } from "../lib/doubled-taps.js";
import { Field } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { clockTime } from "../lib/time.js";
import { toast } from "../lib/toasts.js";

/**
 * It waits out a doubled tap, since the search is then cleared and another name comes under the finger.
 * @param {any} guest
 * @param {number | null} [blood]
 */
export async function checkIn(guest, blood = null) {
  const pause = tapSettled();
  if ((await act({ do: "check_in", character: guest.id, blood })).ok) toast(`${guest.name} is in.`, "done");
  await pause;
}

/** @param {{guest: any, onAdmit: (guest: any) => void}} props */
export function Guest({ guest, onAdmit }) {
  return html`
    <button type="button" class="line guest ${guest.arrived_at ? "in" : ""}" disabled=${!useCell(current)}
      onClick=${(/** @type {MouseEvent} */ event) => !isDoubled(event) && onAdmit(guest)}>
      <span><b>${guest.name}</b> <small>${[guest.pronouns, guest.player, guest.code].filter(Boolean).join(" · ")}</small></span>
      <span class="state">${guest.arrived_at ? `✓ ${clockTime(guest.arrived_at)}` : "Check in"}</span>
    </button>`;
}

/** @param {{guest: any, onClose: () => void}} props */
export function AskBlood({ guest, onClose }) {
  const [blood, setBlood] = useState("");
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    checkIn(guest, blood === "" ? null : Number(blood)).then(onClose);
  };
  return html`
    <${Dialog} title=${guest.name} onClose=${onClose}>
      <form class="stack" onSubmit=${submit}>
        <${Field} label="Blood tonight (empty carries it over)" type="number" inputmode="numeric" min="0" max="999" autofocus
          value=${blood} onChange=${setBlood} />
        <button class="primary big">Check in</button>
      </form>
    <//>`;
}
