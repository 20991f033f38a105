/** Frenzy, torpor, death and the like, announced on every tablet. The home screen keeps those that last. */

import { Floating } from "../lib/floating.js";
import { html } from "../lib/preact.js";
import { useNow } from "../lib/time.js";
import { useView } from "../lib/views.js";

const SECONDS_SHOWN = 8;

export function Alerts() {
  const now = useNow();
  const fresh =
    useView("alerts")?.alerts.filter((/** @type {any} */ one) => now - one.at < SECONDS_SHOWN) ?? [];
  return html`
    <${Floating}>
      <div class="alerts" role="alert">
        ${fresh.slice(0, 3).map((/** @type {any} */ one) => html`<p key=${one.sentence}>${one.sentence}</p>`)}
      </div>
    <//>`;
}
