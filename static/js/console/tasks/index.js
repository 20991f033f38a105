/** Blood, boons, long tasks and dice, and where each joins the shared screens. */

import { html, useState } from "../../lib/preact.js";
import { BloodBetween, BloodTab } from "./blood.js";
import { BoonsScreen, NewBoon } from "./boons.js";
import { FeedButton } from "./feeding.js";
import { RollerScreen } from "./roller.js";
import { StandingTab } from "./standing.js";
import { StartScreen } from "./starting.js";
import { TaskScreen } from "./task.js";
import { TasksScreen, TasksTab, TonightsTasks } from "./task-list.js";

/** @param {{id: string}} props */
function One({ id }) {
  return html`<${FeedButton} id=${id} /><a class="button" href="#/character/${id}/tasks">Task or dice</a>`;
}

/** @param {{by: string, against: string}} props */
function Pair({ by, against }) {
  const [open, setOpen] = useState("");
  const close = () => setOpen("");
  return html`
    <div class="grid three">
      <button type="button" onClick=${() => setOpen("boon")}>Owes a boon…</button>
      <button type="button" onClick=${() => setOpen("blood")}>Drink or give…</button>
      <a class="button" href="#/new-task/${by}/${against}">Long task…</a>
    </div>
    ${open === "boon" && html`<${NewBoon} parties=${[{ character: by }, { character: against }]} onClose=${close} />`}
    ${open === "blood" && html`<${BloodBetween} by=${by} other=${against} onClose=${close} />`}`;
}

/** @type {import("../parts.js").Part} */
export const tasks = {
  screens: {
    boons: BoonsScreen,
    tasks: TasksScreen,
    task: TaskScreen,
    "new-task": StartScreen,
    dice: RollerScreen,
  },
  menu: [
    { label: "Boons", path: "/boons" },
    { label: "Long tasks", path: "/tasks" },
    { label: "Dice", path: "/dice" },
  ],
  tabs: {
    blood: { title: "Blood", Tab: BloodTab },
    standing: { title: "Standing", Tab: StandingTab },
    tasks: { title: "Tasks", Tab: TasksTab },
  },
  Home: TonightsTasks,
  One,
  Pair,
};
