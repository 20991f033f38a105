/** What the night has left a character with. */

import { Option } from "../../lib/buttons.js";
import { Opens } from "../../lib/dialog.js";
import { Pool } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { capitalised } from "../../lib/words.js";
import { Effect } from "../effect.js";
import { Total } from "../total.js";
import { Adjusting } from "./adjusting.js";
import { CardButton } from "./card.js";
import { Pools } from "./pools.js";

/** @param {{id: string}} props */
export function InPlay({ id }) {
  const character = useView(`character/${id}`);
  const play = useView(`in_play/${id}`);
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
          <${Opens} label="Adjust…" dialog=${Adjusting} character=${character} abilities=${play.abilities} />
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
    </div>`;
}
