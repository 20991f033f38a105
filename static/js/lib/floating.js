// @ts-check
/** What floats over a live screen. An open dialog covers all that is outside it, so this layer moves in with it. */

import { html, render, useLayoutEffect, useState } from "./preact.js";

export const floatingLayer = document.body.appendChild(document.createElement("div"));
floatingLayer.className = "floating";

/** @type {Element[]} In the order of opening. */
let dialogs = [];

/** @returns {Element | null} */
export function topDialog() {
  return dialogs.at(-1) ?? null;
}

/**
 * @param {Element} dialog One that has just opened.
 * @returns {() => void} To call as it closes.
 */
export function floatOver(dialog) {
  const stack = (/** @type {Element[]} */ open) => {
    dialogs = open;
    (topDialog() ?? document.body).append(floatingLayer);
  };
  stack([...dialogs, dialog]);
  return () => stack(dialogs.filter((one) => one !== dialog));
}

/** Draws its children in the layer, where no dialog hides them. @param {{children?: unknown}} props */
export function Floating({ children }) {
  const [place] = useState(() => floatingLayer.appendChild(document.createElement("div")));
  useLayoutEffect(() => render(html`${children}`, place));
  useLayoutEffect(
    () => () => {
      render(null, place);
      place.remove();
    },
    [],
  );
  return null;
}
