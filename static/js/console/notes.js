/** Sentences that several screens set out in the same way. */

import { html } from "../lib/preact.js";

/** What has just happened, or what the Beast demands. @param {{sentences: string[]}} props */
export function Outcome({ sentences }) {
  return (
    sentences.length > 0 && html`<ul class="outcome">${sentences.map((one) => html`<li>${one}</li>`)}</ul>`
  );
}

/** In place of a screen whose subject is no more. @param {{children?: any}} props */
export function Gone({ children }) {
  return html`<p class="empty">${children} <a href="#/">Go home.</a></p>`;
}
