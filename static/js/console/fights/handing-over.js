// @ts-check
/** An item changes hands: given, or looted. */

import { act } from "../../lib/acting.js";
import { Option } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { CastPicker } from "../cast.js";

/** Between two who are already picked. @param {{by: string, against: string, onClose: () => void}} props */
export function Trading({ by, against, onClose }) {
  return html`
    <${Dialog} title="Give or loot" onClose=${onClose}>
      <${Belongings} owner=${against} taker=${by} onDone=${onClose} />
      <${Belongings} owner=${by} taker=${against} onDone=${onClose} />
    <//>`;
}

/** @param {{owner: string, taker: string, onDone: () => void}} props */
function Belongings({ owner, taker, onDone }) {
  const shown = useView(`belongings/${owner}/${taker}`);
  if (!shown) return null;
  return html`
    <div class="list" role="group" aria-label=${shown.title}>
      <h3>${shown.title}</h3>
      <div class="grid">${shown.items.map((/** @type {any} */ option) => html`<${Option} option=${option} onDone=${onDone} />`)}</div>
      ${!shown.items.length && html`<p class="muted">They have nothing.</p>`}
    </div>`;
}

/** For one item. @param {{by: string, item: string, hand: string | null, onClose: () => void}} props */
export function HandingOver({ by, item, hand, onClose }) {
  const give = (/** @type {string} */ to) => act({ do: "hand_over", by, to, item, hand }).then(onClose);
  return html`
    <${Dialog} title="Who gets ${item}?" onClose=${onClose}>
      <${CastPicker} only=${(/** @type {any} */ one) => one.id !== by} onPick=${give} />
    <//>`;
}
