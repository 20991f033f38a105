/** What the night has left a character with. */

import { Option } from "../../lib/buttons.js";
import { capitalised } from "../../lib/inputs.js";
import { Pool } from "../../lib/pips.js";
import { html, useState } from "../../lib/preact.js";
import { Countdown } from "../../lib/time.js";
import { useView } from "../../lib/views.js";
import { Total } from "../total.js";
import { Adjusting } from "./adjusting.js";
import { CardButton } from "./card.js";
import { Pools } from "./pools.js";

const SPANS = { round: "this round", scene: "for the scene", night: "for the night", lasting: "until ended" };

/** @param {{id: string}} props */
export function InPlay({ id }) {
  const character = useView(`character/${id}`);
  const play = useView(`in_play/${id}`);
  const [adjusting, setAdjusting] = useState(false);
  if (!character || !play) return null;
  return html`
    <div class="columns">
      <div class="stack">
        <${Pools} character=${character} />
        <div class="grid three">
          ${play.totals.map((/** @type {any} */ total) => html`<${Total} name=${character.name} label=${capitalised(total.category)} ...${total} />`)}
        </div>
        ${play.effects.length > 0 && html`<h3>Effects</h3>`}
        ${play.effects.map((/** @type {any} */ effect) => html`<${Effect} key=${effect.id} effect=${effect} />`)}
        <div class="row">
          <button type="button" onClick=${() => setAdjusting(true)}>Adjust…</button>
          ${character.has_card && html`<${CardButton} id=${id} name=${character.name} />`}
        </div>
      </div>
      <div class="list">
        <h3>Abilities</h3>
        ${!play.abilities.length && html`<p class="muted">None on the sheet. Any skill can be faked with Willpower.</p>`}
        ${play.abilities.map(
          (/** @type {any} */ ability) => html`
            <div class="spread nowrap ability" key=${ability.name}>
              <${Pool} kind="dots" label=${ability.name} value=${ability.left} of=${ability.rating} />
              ${ability.left < ability.rating && html`<${Option} option=${ability.refresh} />`}
            </div>`,
        )}
      </div>
    </div>
    ${adjusting && html`<${Adjusting} character=${character} abilities=${play.abilities} onClose=${() => setAdjusting(false)} />`}`;
}

/** @param {{effect: any}} props */
function Effect({ effect }) {
  const lasts = effect.ends_at ? html`<${Countdown} until=${effect.ends_at} /> left` : SPANS[effect.span];
  return html`
    <div class="panel spread nowrap">
      <div>
        <b>${effect.name}</b> <small>${lasts}</small> ${effect.secret && html`<span class="badge">They don't know</span>`}
        <p class="muted">${effect.note}</p>
      </div>
      <${Option} option=${effect.end} brief />
    </div>`;
}
