/** A total, which a tap explains. */

import { Dialog, Opens } from "../lib/dialog.js";
import { html } from "../lib/preact.js";
import { signed } from "../lib/words.js";

/**
 * @param {{name: string, label: string, value: number | null, parts?: {label: string, amount: number}[],
 *   hidden?: boolean}} props
 */
export function Total({ name, label, value, parts = [], hidden = false }) {
  const face = html`<b>${hidden ? "·" : (value ?? "–")}</b> <small>${label}</small>`;
  if (!parts.length) return html`<div class="total">${face}</div>`;
  return html`<${Opens} class="total" label=${face} dialog=${Sum} name=${name} value=${value} parts=${parts} />`;
}

/** @param {{name: string, value: number, parts: {label: string, amount: number}[], onClose: () => void}} props */
function Sum({ name, value, parts, onClose }) {
  return html`
    <${Dialog} title="${name}'s total" onClose=${onClose}>
      <table class="sum">
        <tbody>${parts.map((part, index) => html`<tr><td>${part.label}</td><td>${index ? signed(part.amount) : part.amount}</td></tr>`)}</tbody>
        <tfoot><tr><td>Total</td><td>${value}</td></tr></tfoot>
      </table>
    <//>`;
}
