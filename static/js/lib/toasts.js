/** A sentence that shows for a moment, over nothing that is tapped in a hurry. */

import { Cell, useCell } from "./cell.js";
import { html } from "./preact.js";

/** @type {Cell<{sentence: string, tone: string} | null>} */
const shown = new Cell(null);
let timer = 0;

/**
 * @param {string} sentence
 * @param {"refused" | "done"} [tone]
 */
export function toast(sentence, tone = "refused") {
  shown.set({ sentence, tone });
  clearTimeout(timer);
  timer = setTimeout(() => shown.set(null), tone === "done" ? 2500 : 7000);
}

export function Toasts() {
  const one = useCell(shown);
  return html`<div class="toasts" role="status">${one && html`<p class="toast ${one.tone}">${one.sentence}</p>`}</div>`;
}
