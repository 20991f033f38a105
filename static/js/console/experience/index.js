/** XP in the console: nominating during play, approving purchases, and buying for a player with no phone. */

import { Account } from "../../experience/account.js";
import { Requests } from "../../experience/requests.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { NominateButton } from "./nominating.js";

/** @param {{id: string}} props */
function Tab({ id }) {
  const account = useView(`xp_of/${id}`);
  const buyer = {
    shelves: `shelf_of/${id}`,
    command: { do: "buy", character: id },
    verb: "Buy",
    done: "Bought. It is on the sheet.",
    mayOverrule: true,
  };
  return html`
    <div class="row"><${NominateButton} id=${id} /></div>
    ${account && html`<${Account} account=${account} buyer=${buyer} />`}`;
}

function Purchases() {
  const waiting = useView("waiting_purchases")?.waiting;
  return html`
    <section class="page stack">
      <h2>Purchases to approve</h2>
      ${waiting && html`<${Requests} requests=${waiting} named />`}
      ${waiting?.length === 0 && html`<p class="empty">None is waiting. To buy for a player, open their sheet and its XP tab.</p>`}
    </section>`;
}

function Home() {
  const count = useView("purchases_waiting_count")?.count;
  if (!count) return null;
  return html`
    <h3>Experience</h3>
    <a class="button line" href="#/purchases"><span>Purchases to approve</span> <span class="badge">${count}</span></a>`;
}

/** @type {import("../parts.js").Part} */
export const experience = {
  screens: { purchases: Purchases },
  menu: [{ label: "Purchases to approve", path: "/purchases" }],
  tabs: { xp: { title: "XP", Tab } },
  Home,
  One: NominateButton,
};
