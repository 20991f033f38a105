/** The whole sheet, staff-only text included. */

import { me } from "../../lib/connection.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { capitalised } from "../../lib/words.js";

const PLAIN = [
  "clan",
  "generation",
  "sect",
  "sire",
  "title",
  "nature",
  "demeanor",
  "physical",
  "social",
  "mental",
];
const LISTS = [
  ...["abilities", "disciplines", "paths", "rituals", "other_powers", "discipline_retests", "attributes"],
  ...["backgrounds", "influences", "status", "merits", "flaws", "derangements"],
];

/** @param {string[] | Record<string, number>} list */
function worded(list) {
  return (Array.isArray(list) ? list : Object.entries(list).map((pair) => pair.join(" "))).join(", ");
}

/** @param {{id: string}} props */
export function Sheet({ id }) {
  const shown = useView(`sheet/${id}`);
  if (!shown) return null;
  const { sheet } = shown;
  const facts = [
    ...PLAIN.map((name) => [capitalised(name), sheet[name]]),
    ["Willpower", sheet.willpower],
    [sheet.conviction ? "Conviction" : "Conscience", sheet.conscience],
    [sheet.instinct ? "Instinct" : "Self-Control", sheet.self_control],
    ["Courage", sheet.courage],
    [sheet.path || "Humanity", sheet.humanity],
    ["Diableries", sheet.diableries || ""],
    ["Public code", shown.code],
    ["XP", `${shown.xp_unspent} unspent of ${shown.xp_earned}`],
  ];
  const prose = [
    ...Object.entries(shown.in_words).map(([heading, words]) => [heading, worded(words)]),
    ...LISTS.map((name) => [capitalised(name), worded(shown[name] ?? sheet[name])]),
    ["Biography", sheet.biography],
    ["Notes", sheet.notes],
    ["For staff", sheet.staff_notes],
  ];
  const rows = (/** @type {any[][]} */ pairs) =>
    pairs.map(
      ([name, value]) => (value ?? "") !== "" && html`<div><dt>${name}</dt><dd>${String(value)}</dd></div>`,
    );
  return html`
    ${shown.flags.map((/** @type {string} */ flag) => html`<p class="notice">${flag}</p>`)}
    <dl class="facts">${rows(facts)}</dl>
    <dl class="facts long">${rows(prose)}</dl>
    ${me.role === "organiser" && html`<div class="row"><a class="button" href="/desk/characters/${id}">Edit on the desk</a></div>`}`;
}
