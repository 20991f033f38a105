/** A rival's tap can change these buttons at any moment, so for a blink after each change they take no taps. */

import { html, useEffect, useState } from "../lib/preact.js";

const SETTLE_MS = 400;

/** @param {{at: string, children?: any}} props `at` names the step that the buttons answer. */
export function Settling({ at, children }) {
  const [settled, setSettled] = useState("");
  useEffect(() => {
    const timer = setTimeout(() => setSettled(at), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [at]);
  return html`<footer key=${at} class=${settled === at ? "" : "settling"}>${children}</footer>`;
}
