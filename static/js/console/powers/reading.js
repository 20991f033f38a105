// @ts-check
/** What a power such as Aura Perception has found out, for the narrator to pass on. */

import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";

/** @param {{of: string}} props `of` is the target's id and the power's key, with a slash between. */
export function Reading({ of }) {
  const reading = useView(`reading/${of}`);
  if (!reading) return null;
  return html`
    <section class="panel list powers-reading" aria-label="The answers">
      <span class="label">The answers about ${reading.name}</span>
      <dl>
        ${Object.entries(reading.answers).map(
          ([what, answer]) => html`<div><dt>${what}</dt><dd>${answer}</dd></div>`,
        )}
      </dl>
    </section>`;
}

/** For a power that has no challenge to show them on. @param {{path: string[]}} props */
export function ReadingScreen({ path }) {
  return html`
    <section class="page stack">
      <${Reading} of=${path.map(decodeURIComponent).join("/")} />
      <button type="button" class="primary big" onClick=${() => history.back()}>Done</button>
    </section>`;
}
