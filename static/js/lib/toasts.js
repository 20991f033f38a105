/** A sentence that shows for a moment, over nothing that is tapped in a hurry. */

import { Cell, useCell } from "./cell.js";
import { html, useLayoutEffect, useRef } from "./preact.js";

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
  const element = useRef();
  // Only a popover, shown after it, can lie over an open dialog. Older browsers show it beneath.
  useLayoutEffect(() => {
    element.current.togglePopover?.(false);
    element.current.togglePopover?.(Boolean(one));
  }, [one]);
  return html`<div ref=${element} class="toasts" role="status" popover="manual">${one && html`<p class="toast ${one.tone}">${one.sentence}</p>`}</div>`;
}
