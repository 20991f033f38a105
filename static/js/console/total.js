/** A total, which a tap explains. */

import { Dialog } from "../lib/dialog.js";
import { html, useState } from "../lib/preact.js";

/**
 * @param {{name: string, label: string, value: number | null, parts?: {label: string, amount: number}[],
 *   hidden?: boolean}} props
 */
export function Total({ name, label, value, parts = [], hidden = false }) {
  const [open, setOpen] = useState(false);
  const face = html`<b>${hidden ? "·" : (value ?? "–")}</b> <small>${label}</small>`;
  if (!parts.length) return html`<div class="total">${face}</div>`;
  const signed = (/** @type {number} */ amount) => (amount < 0 ? `−${-amount}` : `+${amount}`);
  return html`
    <button type="button" class="total" onClick=${() => setOpen(true)}>${face}</button>
    ${
      open &&
      html`
        <${Dialog} title="${name}'s total" onClose=${() => setOpen(false)}>
          <table class="sum">
            <tbody>${parts.map((part, index) => html`<tr><td>${part.label}</td><td>${index ? signed(part.amount) : part.amount}</td></tr>`)}</tbody>
            <tfoot><tr><td>Total</td><td>${value}</td></tr></tfoot>
          </table>
        <//>`
    }`;
}
