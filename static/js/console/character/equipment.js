/** What a character holds and carries, and the armoury to hand out from. */

import { Act, Option } from "../../lib/buttons.js";
import { Opens } from "../../lib/dialog.js";
import { Choice } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { HandingOver } from "../fights/handing-over.js";

const PLACES = [
  ["main_hand", "Into the main hand"],
  ["off_hand", "Into the off hand"],
  [null, "To carry"],
];

/** @param {{id: string}} props */
export function Equipment({ id }) {
  const kit = useView(`equipment/${id}`);
  const [hand, setHand] = useState("main_hand");
  if (!kit) return null;
  return html`
    <div class="list">${[...kit.hands, ...kit.carried].map((item) => html`<${Item} owner=${id} item=${item} />`)}</div>
    <h3>Hand out from the armoury</h3>
    <${Choice} label="Where it goes" choices=${PLACES} value=${hand} onPick=${setHand} />
    <div class="grid">
      ${kit.armoury.map(
        (/** @type {any} */ item) => html`
          <${Act} class="option" command=${{ do: "equip", to: id, item: item.name, hand }}>
            <span>${item.name}</span> <small>${item.summary}</small>
          <//>`,
      )}
    </div>`;
}

/** @param {{owner: string, item: any}} props */
function Item({ owner, item }) {
  const hand = item.hand?.replace(" ", "_") ?? null;
  return html`
    <div class="panel spread">
      <div><p class="label">${item.hand ?? "Carried"}</p><b>${item.name}</b> <small>${item.summary}</small></div>
      <div class="row">
        ${item.options.map((/** @type {any} */ option) => html`<${Option} option=${option} brief />`)}
        ${item.options.length > 0 && html`<${Opens} label="Hand over…" dialog=${HandingOver} by=${owner} item=${item.name} hand=${hand} />`}
      </div>
    </div>`;
}
