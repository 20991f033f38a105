/** Text as staff see it: what stood between [ST] and [/ST] is marked as theirs alone. */

import { html } from "../lib/preact.js";

/** As on the server, a mark that is never closed runs to the end. */
export const STAFF_ONLY = /\[ST\](.*?)(?:\[\/ST\]|$)/gis;

/** @param {{text?: string}} props */
export function StaffText({ text }) {
  return (text ?? "")
    .split(STAFF_ONLY)
    .map((part, place) =>
      place % 2 ? html`<span class="staff-only"><b>Staff only:</b> ${part}</span>` : part,
    );
}
