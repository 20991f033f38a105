/** The second half of a doubled tap must do nothing, even if the first put a new button under the finger. */

import { floatingLayer } from "./floating.js";

export const DOUBLE_TAP_MS = 350;

/**
 * Each tap leaves an unseen patch where it fell, for a blink, and the patch takes any tap that follows it there.
 * A tap anywhere else is not held up. iOS never counts `detail` past 1, so only time and place can tell.
 * A button marked `data-repeats`, such as a stepper's, is handed those taps, even if it has moved.
 */
export function guardDoubledTaps() {
  const patch = Object.assign(document.createElement("div"), { className: "just-tapped" });
  /** @type {HTMLElement | null} */
  let repeating = null;
  let timer = 0;

  /** @param {MouseEvent} event */
  function tapped(event) {
    if (!event.detail) return; // From a keyboard or a script.
    if (event.target === patch) {
      event.stopPropagation();
      event.preventDefault();
      if (!repeating?.isConnected) return;
      repeating.click();
    } else {
      repeating = /** @type {Element} */ (event.target).closest("[data-repeats]");
    }
    Object.assign(patch.style, { left: `${event.clientX}px`, top: `${event.clientY}px` });
    floatingLayer.append(patch);
    clearTimeout(timer);
    timer = setTimeout(() => patch.remove(), DOUBLE_TAP_MS);
  }

  window.addEventListener("click", tapped, { capture: true });
  // It takes no focus from a field. Listening also keeps a touch from snapping to a button nearby.
  patch.addEventListener("mousedown", (event) => event.preventDefault());
}

/** @returns {Promise<void>} Settled once a tap can no longer be the second of a pair. */
export function tapSettled() {
  return new Promise((resolve) => setTimeout(resolve, DOUBLE_TAP_MS));
}
