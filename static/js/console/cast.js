/** The cast as tiles to tap: searched by name, player or code, and with those used lately first. */

import { remembered } from "../lib/cell.js";
import { Search } from "../lib/inputs.js";
import { Condition } from "../lib/pips.js";
import { html, useState } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { matches } from "../lib/words.js";

const MOST_RECENT = 8;
/** A national game has more characters than a tablet can draw briskly. Search finds the rest. */
const MOST_TILES = 150;

/** @type {import("../lib/cell.js").Cell<string[]>} */
const recent = remembered("recent", []);
const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** @param {...string} ids */
export function noteUsed(...ids) {
  recent.set([...new Set([...ids, ...recent.value])].slice(0, MOST_RECENT));
}

/**
 * Those who aren't here appear only when searched for. `marks` puts a word on the tiles that are picked.
 * @param {{onPick: (id: string) => void, marks?: Record<string, string>, only?: (one: any) => boolean,
 *   prompt?: string}} props
 */
export function CastPicker({ onPick, marks = {}, only = () => true, prompt = "Name, player or code" }) {
  const cast = useView("cast");
  const [typed, setTyped] = useState("");
  // The order is fixed while the picker shows, so that no tile moves from under a finger.
  const [first] = useState(recent.value);
  const rank = (/** @type {any} */ one) =>
    first.includes(one.id) ? first.indexOf(one.id) : MOST_RECENT + (one.here ? 0 : 1);
  const everyone = Object.values(cast ?? {}).filter(only);
  const anyHere = everyone.some((one) => one.here);
  const found = everyone
    .filter((one) =>
      typed ? matches(typed, one.name, one.player, one.code) : one.here || !anyHere || marks[one.id],
    )
    .sort((a, b) => rank(a) - rank(b) || byName(a.name, b.name));
  const pick = (/** @type {string} */ id) => {
    setTyped("");
    onPick(id);
  };
  return html`
    <div class="picker">
      <${Search} label=${prompt} value=${typed} onChange=${setTyped}
        onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Enter" && found.length === 1 && pick(found[0].id)} />
      <div class="tiles">
        ${found.slice(0, MOST_TILES).map((one) => html`<${Tile} key=${one.id} one=${one} mark=${marks[one.id]} onPick=${pick} />`)}
        ${found.length > MOST_TILES && html`<p class="empty">${found.length - MOST_TILES} more. Type a few letters.</p>`}
        ${cast && !found.length && html`<p class="empty">${typed ? "Nobody matches that." : "No characters yet. An organiser adds them on the desk."}</p>`}
      </div>
    </div>`;
}

/** @param {{one: any, mark?: string, onPick: (id: string) => void}} props */
function Tile({ one, mark, onPick }) {
  const troubled = one.state !== "up" || one.frenzy;
  const usual = [one.npc ? "NPC" : one.player, one.here ? "" : "not in"].filter(Boolean).join(" · ");
  return html`
    <button type="button" class="tile ${one.here ? "" : "away"}" aria-pressed=${Boolean(mark)} onClick=${() => onPick(one.id)}>
      <b>${one.name}</b>
      <small>${mark ?? (troubled ? html`<${Condition} of=${one} />` : usual)}</small>
    </button>`;
}

/** @param {{picked: string[], onChange: (picked: string[]) => void, only?: (one: any) => boolean}} props */
export function ManyPicker({ picked, onChange, only }) {
  const marks = Object.fromEntries(picked.map((id) => [id, "✓ Picked"]));
  const toggle = (/** @type {string} */ id) =>
    onChange(picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id]);
  return html`<${CastPicker} marks=${marks} only=${only} onPick=${toggle} />`;
}
