/** One thing that waits for a narrator: what it is, since when, and the taps that deal with it. */

import { html } from "../../lib/preact.js";
import { Ago } from "../../lib/time.js";

/** @param {{title: string, badge?: string | false, about: (string | false)[], since: number, children?: any}} props */
export function Waiting({ title, badge, about, since, children }) {
  return html`
    <div class="phones-waiting" role="group" aria-label=${title}>
      <p>
        ${badge && html`<span class="badge alarm">${badge}</span> `}<b>${title}</b><br />
        <small>${about.filter(Boolean).map((words) => `${words.replace(/\.$/, "")} · `)}<${Ago} since=${since} /></small>
      </p>
      <div class="row">${children}</div>
    </div>`;
}
