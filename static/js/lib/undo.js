/** Staff's undo: always in view, and naming what it will take back. */

import { Act } from "./buttons.js";
import { html } from "./preact.js";
import { toast } from "./toasts.js";
import { useView } from "./views.js";

/** @param {{discreetly?: (text: string) => string}} props */
export function UndoButton({ discreetly = (text) => text }) {
  const last = useView("last_action");
  const headline = last && discreetly(last.headline);
  return html`
    <${Act} class="undo" disabled=${!last} command=${last?.command} onDone=${() => toast(`Undone: ${headline}`, "done")}>
      <b>Undo</b> <small>${headline ?? "Nothing to take back"}</small>
    <//>`;
}
