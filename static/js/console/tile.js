// @ts-check
/** One character to tap. Its size depends on the name alone, so no news moves its neighbours. */

import { useCell } from "../lib/cell.js";
import { discreet } from "../lib/discreet.js";
import { Condition } from "../lib/pips.js";
import { html } from "../lib/preact.js";

const LOW_BLOOD = 3;

/** @param {{one: any, mark?: string, onPick: (id: string) => void}} props */
export function Tile({ one, mark, onPick }) {
  const hidden = useCell(discreet);
  const absent = one.here ? one.off_stage && "off stage" : "not in";
  const about = [absent, !hidden && one.known_as, one.player].filter(Boolean).join(" · ");
  const troubled = one.state !== "up" || one.frenzy;
  return html`
    <button type="button" class="tile ${absent ? "away" : ""}" aria-pressed=${Boolean(mark)} onClick=${() => onPick(one.id)}>
      <b>${one.name}</b>
      <span class="tile-foot">
        <small class="one-line">${mark ?? (troubled ? html`<${Condition} of=${one} />` : about)}</small>
        ${!hidden && !troubled && !mark && html`<${Hurts} one=${one} />`}
      </span>
    </button>`;
}

/** @param {{one: any}} props */
function Hurts({ one }) {
  const wounds = one.track.filter(Boolean).length;
  return html`
    ${
      one.vampire &&
      one.blood <= LOW_BLOOD &&
      html`<span class="hurt low" role="img" aria-label="${one.blood} blood"><i />${one.blood}</span>`
    }
    ${wounds > 0 && html`<span class="hurt" role="img" aria-label="${wounds} wounds">${one.track[0]}${wounds}</span>`}`;
}
