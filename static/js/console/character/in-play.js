/** What the night has left a character with. */

import { Option } from "../../lib/buttons.js";
import { Opens } from "../../lib/dialog.js";
import { Pool } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { capitalised } from "../../lib/words.js";
import { TraitList } from "../../traits/list.js";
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
        <${TraitList} traits=${play.traits} />
        <div class="row">${play.refreshes.map((/** @type {any} */ option) => html`<${Option} key=${option.label} option=${option} />`)}</div>
        ${play.effects.length > 0 && html`<h3>Effects</h3>`}
        ${play.effects.map((/** @type {any} */ effect) => html`<${Effect} key=${effect.id} effect=${effect} />`)}
        <div class="row">
          <${Opens} label="Adjust…" dialog=${Adjusting} character=${character} abilities=${play.abilities} traits=${play.traits} virtues=${play.virtues} />
          ${character.has_card && html`<${CardButton} id=${id} name=${character.name} />`}
        </div>
      </div>
      <div class="list">
        <h3>Abilities</h3>
        ${!play.abilities.length && html`<p class="muted">None on the sheet.${!play.traits.length && " Any skill can be faked with Willpower."}</p>`}
        ${play.abilities.map(
          (/** @type {any} */ ability) => html`
            <div class="spread nowrap ability" key=${ability.name}>
              <${Pool} kind="dots" label=${ability.name} value=${ability.left} of=${ability.rating} />
              ${ability.left < ability.rating && !play.traits.length && html`<${Option} option=${ability.refresh} />`}
            </div>`,
        )}
        ${play.virtues.length > 0 && html`<h3>Virtues</h3>`}
        ${play.virtues.map((/** @type {any} */ virtue) => html`<div class="spread ability"><${Pool} kind="dots" label=${virtue.name} value=${virtue.left} of=${virtue.rating} /></div>`)}
      </div>
    </div>`;
}
