// @ts-check
/** A scanner is a keyboard. Wherever the focus was left, what it types must reach the search. */

import { useLayoutEffect } from "../lib/preact.js";

/**
 * Otherwise its Enter would press the button that was last clicked, such as Undo.
 * @param {{current: HTMLFormElement}} form The search's.
 */
export function useTypingAnywhere(form) {
  useLayoutEffect(() => {
    /** @param {KeyboardEvent} event */
    const typed = (event) => {
      // A space is left to press a button. AltGr, which some layouts need, comes as Ctrl and Alt together.
      const writes = /^(\S|Dead)$/u.test(event.key) && !event.metaKey && (event.altKey || !event.ctrlKey);
      if (writes && !document.querySelector("dialog[open]")) form.current.querySelector("input")?.focus();
    };
    addEventListener("keydown", typed, { capture: true });
    return () => removeEventListener("keydown", typed, { capture: true });
  }, []);
}
