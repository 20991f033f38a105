/** Staff's undo: always in view, and naming what it will take back. */

import { Act } from "./buttons.js";
import { html } from "./preact.js";
import { toast } from "./toasts.js";
import { useView } from "./views.js";

export function UndoButton() {
  const last = useView("last_action");
  return html`
    <${Act} class="undo" disabled=${!last} command=${last?.command} onDone=${() => toast(`Undone: ${last.headline}`, "done")}>
      <b>Undo</b> <small>${last?.headline ?? "Nothing to take back"}</small>
    <//>`;
}
