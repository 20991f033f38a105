/** A character's XP, on their own phone and on a narrator's tablet. */

import { html } from "../lib/preact.js";
import { Requests } from "./requests.js";
import { Shop } from "./shop.js";

/** @param {{account: any, buyer: import("./shop.js").Buyer}} props */
export function Account({ account, buyer }) {
  const { declined } = account;
  return html`
    <section class="stack" aria-label="Experience">
      <div>
        <h2>${account.unspent} XP to spend</h2>
        <p class="muted">${account.earned} earned in all${account.promised && ` · ${account.promised} asked for`}</p>
      </div>
      <${Requests} requests=${account.waiting} />
      ${declined && html`<p class="notice">${declined.label} was declined${declined.reason ? `: ${declined.reason}` : "."}</p>`}
      <${Shop} wares=${account.wares} buyer=${buyer} />
      <h3>The ledger</h3>
      ${account.lines.length === 0 && html`<p class="muted">Nothing yet. XP is paid when a night closes.</p>`}
      <ol class="log">
        ${account.lines.map(
          (/** @type {any} */ line) =>
            html`<li><time>${line.date}</time><p>${line.reason}</p><b>${line.amount}</b></li>`,
        )}
      </ol>
    </section>`;
}
