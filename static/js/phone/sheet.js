/** The player's own sheet, standing and experience. */

import { html } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { ExperiencePanel } from "./experience.js";
import { StandingPanel } from "./standing.js";
import { TasksPanel } from "./tasks.js";

/** @type {Record<string, {label: string, Panel: () => any, empty: string}>} */
const TABS = {
  traits: { label: "Traits", Panel: Sheet, empty: "" },
  tasks: { label: "Tasks", Panel: TasksPanel, empty: "No long task is under way. A narrator starts one." },
  standing: {
    label: "Standing",
    Panel: StandingPanel,
    empty: "You have no boons or status. Staff record them.",
  },
  xp: { label: "XP", Panel: ExperiencePanel, empty: "XP is awarded when a night closes." },
};

/** @param {{path: string[]}} props */
export function SheetScreen({ path: [named] }) {
  const name = Object.hasOwn(TABS, named) ? named : "traits";
  const { Panel, empty } = TABS[name];
  return html`
    <section class="pinned">
      <div class="reading or-empty" key=${name} tabindex="0" data-empty=${empty}><${Panel} /></div>
      <nav class="screens" aria-label="Parts of the sheet">
        ${Object.entries(TABS).map(([key, { label }]) => html`<a href="#/sheet/${key}" aria-current=${key === name ? "page" : null}>${label}</a>`)}
      </nav>
    </section>`;
}

function Sheet() {
  const sheet = useView("my_sheet");
  if (!sheet) return null;
  return html`
    <dl class="facts own-facts">
      ${sheet.facts.map((/** @type {any} */ { label, value }) => html`<div><dt>${label}</dt><dd>${value}</dd></div>`)}
    </dl>
    ${Object.entries(sheet.in_words).map(([heading, words]) => html`<p><span class="label">${heading}</span><br />${words.join(", ")}</p>`)}
    ${sheet.ratings.map(
      (/** @type {any} */ { label, rows }) => html`
        <h3>${label}</h3>
        <ul class="ratings">${rows.map((/** @type {any} */ row) => html`<li><span>${row.name}</span> <b>${row.rating}</b></li>`)}</ul>`,
    )}
    ${sheet.lists.map((/** @type {any} */ { label, rows }) => html`<h3>${label}</h3>${rows.map((/** @type {string} */ row) => html`<p>${row}</p>`)}`)}
    ${sheet.biography && html`<h3>Biography</h3><p class="prose">${sheet.biography}</p>`}
    ${sheet.notes && html`<h3>Notes</h3><p class="prose">${sheet.notes}</p>`}`;
}
