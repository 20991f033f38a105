/** One name on the door's list, and checking them in. */

import { act } from "../lib/acting.js";
import { useCell } from "../lib/cell.js";
import { current } from "../lib/connection.js";
import { Dialog } from "../lib/dialog.js";
import { Field, Toggle } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { clockTime } from "../lib/time.js";
import { toast } from "../lib/toasts.js";

/**
 * @param {any} guest
 * @param {{blood?: number | null, throw?: string | null}} [more]
 */
export async function checkIn(guest, more = {}) {
  if ((await act({ do: "check_in", character: guest.id, ...more })).ok) toast(`${guest.name} is in.`, "done");
}

/** @param {{guest: any, onAdmit: (guest: any) => void}} props */
export function Guest({ guest, onAdmit }) {
  return html`
    <button type="button" class="line guest ${guest.arrived_at ? "in" : ""}" disabled=${!useCell(current)}
      onClick=${() => onAdmit(guest)}>
      <span><b>${guest.name}</b> <small>${[guest.visitor && "Guest", guest.pronouns, guest.player, guest.code].filter(Boolean).join(" · ")}</small></span>
      <span class="state">${guest.arrived_at ? `✓ ${clockTime(guest.arrived_at)}` : "Check in"}</span>
    </button>`;
}

/** @param {{guest: any, onClose: () => void}} props */
export function AskBlood({ guest, onClose }) {
  const [blood, setBlood] = useState("");
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    checkIn(guest, { blood: blood === "" ? null : Number(blood) }).then(onClose);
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

const RESULTS = { win: "Won", tie: "Tied", lose: "Lost" };

/** @param {{value: string | null, onPick: (result: string | null) => void}} props */
export function BloodThrow({ value, onPick }) {
  return html`
    <div class="list" role="group" aria-label="The throw for blood">
      <small>A throw for blood by hand? Tap how they did, then their name. Otherwise the console throws.</small>
      <div class="grid three">
        ${Object.entries(RESULTS).map(([result, label]) => html`<${Toggle} on=${value === result} onChange=${(/** @type {boolean} */ on) => onPick(on ? result : null)}>${label}<//>`)}
      </div>
    </div>`;
}
