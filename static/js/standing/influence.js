// @ts-check
/** A character's influence, spent and unspent, on their own phone and on a narrator's tablet. */

import { Option } from "../lib/buttons.js";
import { Dialog, Opens } from "../lib/dialog.js";
import { Field } from "../lib/inputs.js";
import { Pips } from "../lib/pips.js";
import { html, useState } from "../lib/preact.js";
import { useView } from "../lib/views.js";

/**
 * @typedef {import("../lib/buttons.js").Offered} Offered
 * @typedef {{name: string, left: number, rating: number, spend: Offered[], regain: Offered[]}} Held
 */

/** @param {{topic: string}} props */
export function Influence({ topic }) {
  /** @type {Held[]} */
  const influences = useView(topic)?.influences ?? [];
  if (!influences.length) return null;
  return html`
    <section class="list" aria-label="Influence">
      <h3>Influence</h3>
      <p class="muted">What is spent comes back when the next night opens.</p>
      <div class="columns">
        ${influences.map(
          (held) => html`
            <${Opens} key=${held.name} class="line" dialog=${Spending} held=${held}
              disabled=${held.spend.length + held.regain.length === 0}
              label=${html`<b>${held.name}</b> <${Pips} kind="dots" label="Left:" value=${held.left} of=${held.rating} />`} />`,
        )}
      </div>
    </section>`;
}

/** @param {{held: Held, onClose: () => void}} props */
function Spending({ held, onClose }) {
  const [note, setNote] = useState("");
  const buttons = (/** @type {Offered[]} */ options) => html`
    <div class="grid three">
      ${options.map((option) => html`<${Option} key=${option.label} option=${option} adding=${{ note }} brief onDone=${onClose} />`)}
    </div>`;
  return html`
    <${Dialog} title="${held.name}: ${held.left} of ${held.rating} left" onClose=${onClose}>
      <${Field} label="What for (optional)" value=${note} onChange=${setNote} />
      ${buttons(held.spend)}
      ${held.regain.length > 0 && buttons(held.regain)}
    <//>`;
}
