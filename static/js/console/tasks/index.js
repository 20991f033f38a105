/** Long tasks and dice. */

import { html } from "../../lib/preact.js";
import { RollerScreen } from "./roller.js";
import { StartScreen } from "./starting.js";
import { TaskScreen } from "./task.js";
import { TasksScreen, TasksTab, TonightsTasks } from "./task-list.js";

/** @type {import("../parts.js").Part} */
export const tasks = {
  screens: {
    tasks: TasksScreen,
    task: TaskScreen,
    "new-task": StartScreen,
    dice: RollerScreen,
  },
  menu: [
    { label: "Long tasks", path: "/tasks" },
    { label: "Dice", path: "/dice" },
  ],
  tabs: { tasks: { title: "Tasks", Tab: TasksTab } },
  Home: TonightsTasks,
  One: ({ id }) => html`<a class="button" href="#/character/${id}/tasks">Task or dice</a>`,
  Two: ({ by, against }) => html`<a class="button" href="#/new-task/${by}/${against}">Long task…</a>`,
};
