/** The cast as tiles to tap: searched by name, player or code, each in a place that it keeps. */

import { Search } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { matches } from "../lib/words.js";
import { Tile } from "./tile.js";

/** A national game has more characters than a tablet can draw briskly. Search finds the rest. */
const MOST_TILES = 150;

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** @param {any} one */
const groupOf = (one) => (!one.npc ? "Players" : one.extra ? "Extras" : "NPCs");
const GROUPS = ["Players", "NPCs", "Extras"];

/**
 * Those who aren't here appear only when searched for. `marks` puts a word on the tiles that are picked.
 * @param {{onPick: (id: string) => void, marks?: Record<string, string>, only?: (one: any) => boolean,
 *   prompt?: string, children?: any}} props
 */
export function CastPicker({
  onPick,
  marks = {},
  only = () => true,
  prompt = "Name, player or code",
  children,
}) {
  const cast = useView("cast");
  const [typed, setTyped] = useState("");
  const scenes = Object.values(useView("scenes") ?? {});
  const [chosen, setFilter] = useState("all");
  const filters = {
    all: () => true,
    players: (/** @type {any} */ one) => !one.npc,
    npcs: (/** @type {any} */ one) => one.npc,
    ...Object.fromEntries(
      scenes.map(({ id }) => [id, (/** @type {any} */ one) => one.scene === id && !one.off_stage]),
    ),
  };
  const filter = chosen in filters ? chosen : "all";
  const everyone = Object.values(cast ?? {}).filter(only);
  const anyHere = everyone.some((one) => one.here && !one.npc);
  const found = everyone
    .filter((one) =>
      typed
        ? matches(typed, one.name, one.player, one.code)
        : ((one.here || !anyHere) && filters[filter](one)) || marks[one.id],
    )
    .sort((a, b) => GROUPS.indexOf(groupOf(a)) - GROUPS.indexOf(groupOf(b)) || byName(a.name, b.name));
  const pick = (/** @type {string} */ id) => {
    setTyped("");
    onPick(id);
  };
  return html`
    <div class="picker">
      <div class="finding">
      <${Search} label=${prompt} value=${typed} onChange=${setTyped}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && found.length === 1 && pick(found[0].id)} />
        <select aria-label="Show" value=${filter} onChange=${(/** @type {any} */ event) => setFilter(event.target.value)}>
          <option value="all">Everyone</option>
          <option value="players">Players</option>
          <option value="npcs">NPCs</option>
          ${scenes.length > 1 && scenes.map(({ id, name }) => html`<option value=${id}>${name}</option>`)}
        </select>
      </div>
      ${children}
      <div class="tiles">
        ${found.slice(0, MOST_TILES).map(
          (one, index) => html`
            ${index > 0 && groupOf(one) !== groupOf(found[index - 1]) && html`<span class="label">${groupOf(one)}</span>`}
            <${Tile} key=${one.id} one=${one} mark=${marks[one.id]} onPick=${pick} />`,
        )}
        ${found.length > MOST_TILES && html`<p class="empty">${found.length - MOST_TILES} more. Type a few letters.</p>`}
        ${cast && !found.length && html`<p class="empty">${typed || everyone.length ? "Nobody matches that." : "No characters yet. An organiser adds them on the desk."}</p>`}
      </div>
    </div>`;
}

/** @param {{picked: string[], onChange: (picked: string[]) => void, only?: (one: any) => boolean}} props */
export function ManyPicker({ picked, onChange, only }) {
  const marks = Object.fromEntries(picked.map((id) => [id, "✓ Picked"]));
  const toggle = (/** @type {string} */ id) =>
    onChange(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  return html`<${CastPicker} marks=${marks} only=${only} onPick=${toggle} />`;
}
