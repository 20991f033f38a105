/** The console's larger parts, and the places where each adds to the shared screens. */

import { html } from "../lib/preact.js";
import { blood } from "./blood/index.js";
import { experience } from "./experience/index.js";
import { fights } from "./fights/index.js";
import { heldClocks } from "./held-clocks.js";
import { notes } from "./log-notes.js";
import { phones } from "./phones/index.js";
import { powers } from "./powers/index.js";
import { standing } from "./standing/index.js";
import { tasks } from "./tasks/index.js";
import { wall } from "./wall.js";

/**
 * @typedef {(props: any) => any} Component
 * @typedef {object} Part
 * @property {Record<string, Component>} [screens] `#/fight/7-1` draws `screens.fight` with `path` ["7-1"].
 * @property {{label: string, path: string}[]} [menu]
 * @property {Record<string, {title: string, Tab: Component}>} [tabs] On a character's screen, given `id`.
 * @property {Component} [Strip] Under the bar on every screen.
 * @property {Component} [Home] Beside the cast, while nobody is picked.
 * @property {Component} [One] Buttons in the row of a picked character's actions, given `id`.
 * @property {Component} [Pair] Once two are picked, given `by` and `against`, and any reason already `said`.
 * @property {Component} [Two] Buttons in the row at the foot of a pair, given `by` and `against`.
 * @property {Component} [Challenge] Buttons in the row under a challenge's story, given its view as `challenge`.
 */

/** @type {Part[]} */
export const PARTS = [fights, powers, phones, blood, standing, tasks, experience, wall, heldClocks, notes];

/**
 * `parts` limits it to some of them.
 * @param {{parts?: Part[], at: "Strip" | "Home" | "One" | "Pair" | "Two" | "Challenge", [prop: string]: any}} props */
export function Panels({ at, parts = PARTS, ...props }) {
  return parts.map((part) => part[at] && html`<${part[at]} ...${props} />`);
}
