/** Staff's undo: always in view, and naming what it will take back. */

import { Act } from "./buttons.js";
import { useCell } from "./cell.js";
import { discreet, discreetly } from "./discreet.js";
import { html } from "./preact.js";
import { toast } from "./toasts.js";
import { useView } from "./views.js";

export function UndoButton() {
  useCell(discreet);
  const last = useView("last_action");
  const headline = last && discreetly(last.headline);
  return html`
    <${Act} class="undo" disabled=${!last} command=${last?.command} onDone=${() => toast(`Undone: ${headline}`, "done")}>
      <b>Undo</b> <small>${headline ?? "Nothing to take back"}</small>
    <//>`;
}
