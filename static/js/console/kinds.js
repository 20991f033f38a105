/** A column of buttons for each category of traits. */

import { html } from "../lib/preact.js";
import { capitalised } from "../lib/words.js";

/** @param {{categories: any[], buttons: (column: any) => any}} props A column that has a `total` is headed by it. */
export function Kinds({ categories, buttons }) {
  return html`
    <div class="kinds">
      ${categories.map(
        (column) => html`
          <div class="list" role="group" aria-label=${capitalised(column.category)}>
            <span class="label">${column.category} ${column.total}</span>
            ${buttons(column)}
          </div>`,
      )}
    </div>`;
}
