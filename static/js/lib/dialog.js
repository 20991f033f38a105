/** A question that must be answered or dismissed before anything else. */

import { html, useLayoutEffect, useRef } from "./preact.js";

/** @param {{title: string, onClose: () => void, children?: any}} props */
export function Dialog({ title, onClose, children }) {
  const element = useRef();
  useLayoutEffect(() => element.current.showModal(), []);
  // The second half of a doubled tap lands on the backdrop, and must not dismiss what the first opened.
  const outside = (/** @type {MouseEvent} */ event) =>
    event.target === element.current && event.detail < 2 && onClose();
  return html`
    <dialog ref=${element} aria-label=${title} onClose=${onClose} onClick=${outside}>
      <div class="stack">
        <header class="spread">
          <h2>${title}</h2>
          <button type="button" class="quiet" onClick=${onClose}>Close</button>
        </header>
        ${children}
      </div>
    </dialog>`;
}
