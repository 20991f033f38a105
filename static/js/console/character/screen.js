/** One character, in tabs. */

import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Lines } from "../log.js";
import { Gone } from "../notes.js";
import { PARTS } from "../parts.js";
import { Equipment } from "./equipment.js";
import { InPlay } from "./in-play.js";
import { Heading } from "./pools.js";
import { Sheet } from "./sheet.js";

/** @param {{id: string}} props */
function Log({ id }) {
  return html`<${Lines} lines=${useView(`log_of/${id}`)?.lines} />`;
}

const TABS = Object.assign(
  { play: { title: "Tonight", Tab: InPlay }, items: { title: "Items", Tab: Equipment } },
  ...PARTS.map((part) => part.tabs),
  { sheet: { title: "Traits", Tab: Sheet }, log: { title: "Log", Tab: Log } },
);

/** @param {{path: string[]}} props */
export function CharacterScreen({ path: [id, named] }) {
  const character = useView(`character/${id}`);
  if (character === null) return html`<${Gone}>There is no such character.<//>`;
  if (!character) return null;
  const open = Object.hasOwn(TABS, named) ? named : "play";
  const { Tab } = TABS[open];
  return html`
    <section class="page stack" key=${id}>
      <${Heading} character=${character}><a class="button" href="#/pick/${id}">Challenge…</a><//>
      <nav class="tabs" aria-label="About ${character.name}">
        ${Object.entries(TABS).map(
          ([slug, { title }]) =>
            html`<a href="#/character/${id}/${slug}" aria-current=${slug === open ? "page" : null}>${title}</a>`,
        )}
      </nav>
      <${Tab} id=${id} />
    </section>`;
}
