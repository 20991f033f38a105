// @ts-check
/** The characters that this tablet used last, in a row of their own. */

import { remembered, useCell } from "../../lib/cell.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";

const PLACES = 4;

/** @type {import("../../lib/cell.js").Cell<{id: string, turn: number}[]>} */
const recent = remembered("recent-places", []);

/** A newcomer takes the place of whoever was used longest ago, and nobody else moves. @param {...string} ids */
export function noteUsed(...ids) {
  const places = [...recent.value];
  for (const id of ids) {
    const turns = places.map((place) => place.turn);
    const held = places.findIndex((place) => place.id === id);
    const free = places.length < PLACES ? places.length : turns.indexOf(Math.min(...turns));
    places[held < 0 ? free : held] = { id, turn: Math.max(0, ...turns) + 1 };
  }
  recent.set(places);
}

/** @param {{marks: Record<string, string>, onPick: (id: string) => void}} props */
export function Recent({ marks, onPick }) {
  const cast = useView("cast") ?? {};
  const used = useCell(recent).filter(({ id }) => cast[id]);
  return html`
    <div class="recent" role="group" aria-label="Recent">
      ${used.length === 0 && html`<small>The characters that you picked last will appear here.</small>`}
      ${used.map(
        ({ id }) => html`
          <button type="button" key=${id} aria-label="${cast[id].name}, recent" aria-pressed=${id in marks} onClick=${() => onPick(id)}>
            <span>${cast[id].name}</span>
          </button>`,
      )}
    </div>`;
}
