/** Successes toward a target, as a bar. */

import { html } from "./preact.js";

/** @param {{label: string, value: number, of: number}} props */
export function ProgressBar({ label, value, of }) {
  const done = Math.min(value, of);
  return html`
    <span class="pips" role="progressbar" aria-label=${label} aria-valuemin="0" aria-valuemax=${of} aria-valuenow=${done}>
      <b class="bar"><b style=${{ width: `${(100 * done) / of}%` }} /></b>
    </span>`;
}
