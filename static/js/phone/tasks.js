/** The long tasks that a narrator lets this player follow. */

import { html } from "../lib/preact.js";
import { ProgressBar } from "../lib/progress-bar.js";
import { useView } from "../lib/views.js";

export function TasksPanel() {
  const tasks = useView("own_tasks")?.tasks ?? [];
  return tasks.map(
    (/** @type {any} */ { id, title, successes, target, time_spent, clues, verdict }) => html`
      <section key=${id} class="panel list" aria-label=${title}>
        <header class="spread">
          <h3>${title}</h3>
          <b>${target ? `${successes} of ${target}` : `${successes} so far`}</b>
        </header>
        ${target && html`<${ProgressBar} label="Progress" value=${successes} of=${target} />`}
        <p class="muted">${verdict} Story time: ${time_spent}.</p>
        ${clues.length > 0 && html`<ol class="log" aria-label="Clues">${clues.map((/** @type {string} */ clue) => html`<li><p>${clue}</p></li>`)}</ol>`}
      </section>`,
  );
}
