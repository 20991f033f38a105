/** Text that is drawn by itself. `html` marks what stood between [ST] and [/ST], here as everywhere. */

import { html } from "../lib/preact.js";

export { STAFF_ONLY } from "../lib/staff-text.js";

/** @param {{text?: string}} props */
export function StaffText({ text }) {
  return html`${text}`;
}
