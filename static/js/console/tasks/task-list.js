/** Lists of tasks: all of them, one character's, and tonight's on the home screen. */

import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";

/** The home screen is shared. */
const MOST_AT_HOME = 4;

/** @returns {any[] | undefined} The latest worked on first. */
function useOpenTasks() {
  const open = useView("open_tasks");
  return open && Object.values(open).sort((a, b) => b.touched_at - a.touched_at);
}

/** @param {{tasks: any[]}} props */
function TaskLinks({ tasks }) {
  return html`
    <div class="list">
      ${tasks.map(
        (task) => html`
          <a key=${task.id} class="button line" href="#/task/${task.id}">
            <span><b>${task.title}</b> <small>${task.cast}</small></span>
            <span>${task.standing}</span>
          </a>`,
      )}
    </div>`;
}

export function TonightsTasks() {
  const tonight = useOpenTasks()?.filter((task) => task.tonight) ?? [];
  if (!tonight.length) return null;
  return html`
    <header class="spread"><h3>Long tasks</h3><a class="button quiet" href="#/tasks">All tasks</a></header>
    <${TaskLinks} tasks=${tonight.slice(0, MOST_AT_HOME)} />`;
}

export function TasksScreen() {
  const open = useOpenTasks();
  const ended = useView("ended_tasks")?.tasks ?? [];
  return html`
    <section class="page stack">
      <header class="spread"><h2>Long tasks</h2><a class="button primary" href="#/new-task">Begin a task</a></header>
      ${open?.length === 0 && html`<p class="empty">Nothing is under way. Begin a task for a chase, a search or a long repair.</p>`}
      <${TaskLinks} tasks=${open ?? []} />
      ${ended.length > 0 && html`<h3>Recently ended</h3><${TaskLinks} tasks=${ended} />`}
    </section>`;
}

/** @param {{id: string}} props */
export function TasksTab({ id }) {
  const theirs = useOpenTasks()?.filter((task) => task.involves.includes(id));
  return html`
    <div class="grid two">
      <a class="button big" href="#/new-task/${id}">Begin a task</a>
      <a class="button big" href="#/dice/${id}">Roll dice</a>
    </div>
    ${theirs?.length === 0 && html`<p class="muted">No task is under way.</p>`}
    <${TaskLinks} tasks=${theirs ?? []} />`;
}
