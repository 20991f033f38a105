// @ts-check
/** A character's traits by name, with those that are lost tonight struck through. */

import { html } from "../lib/preact.js";

/**
 * @typedef {{name: string, left: number, rating: number}} Row
 * @typedef {{category: string, rows: Row[], from_blood: number, negatives: string[]}} Traits
 */

/** @param {{traits: Traits[]}} props */
export function TraitList({ traits }) {
  return traits.map(
    ({ category, rows, from_blood, negatives }) => html`
      <div class="traits" role="group" aria-label="${category} traits">
        <span class="label">${category}</span>
        ${rows.map(({ name, left, rating }) => [
          left > 0 && html`<span>${counted(name, left)}</span>`,
          left < rating && html`<s><span class="unseen">lost: </span>${counted(name, rating - left)}</s>`,
        ])}
        ${from_blood > 0 && html`<span>${from_blood} from blood</span>`}
        ${negatives.length > 0 && html`<small>Negative: ${negatives.join(", ")}</small>`}
      </div>`,
  );
}

/**
 * @param {string} name
 * @param {number} times
 */
function counted(name, times) {
  if (!name) return `${times} unnamed`;
  return times > 1 ? `${name} ×${times}` : name;
}
