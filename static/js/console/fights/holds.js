/** A small picture of who holds whom: each who was grabbed, with an arrow from everyone who has hold. */

import { html } from "../../lib/preact.js";

/** @param {{holds: any[]}} props */
export function Holds({ holds }) {
  if (!holds.length) return null;
  return html`
    <div class="holds">
      ${holds.map(
        (held) => html`
          <div key=${held.id} class="hold" role="img" aria-label=${inWords(held)}>
            ${held.holders.map(
              (/** @type {any} */ holder) => html`
                <b>${holder.name}</b>
                <span>
                  <i class="hold-arrow">${holder.does}</i>
                  ${holder.suffers && html`<i class="hold-arrow back">${holder.suffers}</i>`}
                </span>`,
            )}
            <b class="held" style=${{ gridRow: `1 / span ${held.holders.length}` }}>${held.name}</b>
          </div>`,
      )}
    </div>`;
}

/** @param {any} held */
function inWords({ name, holders }) {
  const sentences = holders.flatMap((/** @type {any} */ holder) => [
    `${holder.name} ${holder.does} ${name}.`,
    holder.suffers ? `${name} ${holder.suffers} ${holder.name}.` : [],
  ]);
  return sentences.flat().join(" ");
}
