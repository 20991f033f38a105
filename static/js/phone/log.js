/** All that the player has been told, and a copy to take home. */

import { html } from "../lib/preact.js";
import { clockTime } from "../lib/time.js";
import { useView } from "../lib/views.js";

/** @param {number} at */
const day = (at) => new Date(at * 1000).toLocaleDateString([], { dateStyle: "long" });

export function LogScreen() {
  const told = useView("my_log")?.lines;
  const notices = useView("my_notices")?.notices ?? [];
  const sent = notices.map((/** @type {any} */ one) => ({
    at: one.at,
    text: `From ${one.sender}: ${one.text}`,
  }));
  const lines = [...(told ?? []), ...sent].sort((a, b) => b.at - a.at);
  return html`
    <section class="pinned">
      <div class="reading" tabindex="0">
        ${told && !lines.length && html`<p class="empty">Your spends and challenges will be listed here.</p>`}
        <ol class="log">
          ${lines.map(
            (line, place) => html`
              ${(!place || day(line.at) !== day(lines[place - 1].at)) && html`<li class="label">${day(line.at)}</li>`}
              <li class=${line.undone ? "undone" : ""}><time>${clockTime(line.at)}</time><p>${line.text}</p></li>`,
          )}
        </ol>
      </div>
      <footer>
        <div class="row nowrap">
          <a class="button quiet" href="/sign-out">Sign out</a>
          <a class="button grow" href="/me/summary" download>Save my summary</a>
        </div>
      </footer>
    </section>`;
}
