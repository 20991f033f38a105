/** The second half of a doubled tap must do nothing, even if the first put a new button under the finger. */

import { useEffect, useState } from "./preact.js";

export const DOUBLE_TAP_MS = 350;

/** @returns {Promise<void>} Settled once a tap can no longer be the second of a pair. */
export function tapSettled() {
  return new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
}

/** @param {MouseEvent} event */
export function isDoubled(event) {
  return event.detail > 1;
}

/**
 * A class that lets no tap through for a blink, whenever `layout` is not what it last was.
 * @param {unknown} layout
 * @param {unknown} [before] What it was before the first drawing.
 */
export function useSettling(layout, before = layout) {
  const [settled, setSettled] = useState(before);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(layout), DOUBLE_TAP_MS);
    return () => clearTimeout(timer);
  }, [layout]);
  return settled === layout ? "" : "settling";
}
