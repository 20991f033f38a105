// @ts-check
/** Changing a bid, and calling a negative trait, on the tablet or on a phone. */

import { Act, Option } from "../lib/buttons.js";
import { Dialog } from "../lib/dialog.js";
import { OtherField } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";

/**
 * @typedef {import("../lib/buttons.js").Offered} Offered
 * @typedef {object} Bid
 * @property {string} at_risk
 * @property {string} lost
 * @property {string} manner
 * @property {string[]} marks
 * @property {Offered[]} negatives
 * @property {{title: string, options: Offered[]}[]} choices
 * @typedef {{bid: Bid | null, title: string, onClose: () => void}} Props
 */

/** An option has small print only if it is the one in force. @param {Props} props */
export function Shaping({ bid, title, onClose }) {
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      ${!bid?.choices.length && html`<p class="empty">There is nothing to change now.</p>`}
      ${bid?.choices.map(
        ({ title, options }) => html`
          <div key=${title} class="list" role="group" aria-label=${title}>
            <span class="label">${title}</span>
            <div class="words">
              ${options.map((option) => html`<${Option} key=${option.label} option=${option} aria-pressed=${Boolean(option.detail)} onDone=${onClose} brief />`)}
            </div>
          </div>`,
      )}
    <//>`;
}

/** @param {Props} props */
export function CallingNegative({ bid, title, onClose }) {
  const [trait, setTrait] = useState("");
  const [first] = bid?.negatives ?? [];
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      ${
        first
          ? html`
            <p class="muted">If the call is right, the rival risks more traits. If it is wrong, the caller does.</p>
            <div class="words">
              ${bid?.negatives.map((option) => html`<${Option} key=${option.label} option=${option} onDone=${onClose} />`)}
            </div>
            <div class="row nowrap">
              <${OtherField} label="Another word" maxlength="60" value=${trait} onChange=${setTrait} />
              <${Act} disabled=${!trait.trim()} command=${{ ...first.command, trait }} onDone=${onClose}>Call it<//>
            </div>`
          : html`<p class="empty">Negative traits are called before the first throw.</p>`
      }
    <//>`;
}
