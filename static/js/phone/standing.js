/** A player's own status and boons, and the blood bonds that they have been told of. */

import { Pips } from "../lib/pips.js";
import { html } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { Influence } from "../standing/influence.js";

export function StandingPanel() {
  return html`<${Influence} topic="my_influence" /><${StatusAndBoons} />`;
}

function StatusAndBoons() {
  const standing = useView("own_standing");
  if (!standing || Object.values(standing).every((list) => !list.length)) return null;
  const { status, owes, owed, bonds } = standing;
  const held = status.map((/** @type {any} */ { name, times }) => (times > 1 ? `${name} ×${times}` : name));
  return html`
    <section class="list" aria-label="Standing">
      ${held.length > 0 && html`<h3>Status</h3><p>${held.join(", ")}</p>`}
      <${Boons} label="You owe" boons=${owes} />
      <${Boons} label="Owed to you by" boons=${owed} />
      ${bonds.length > 0 && html`<h3>Blood bonds to</h3>`}
      ${bonds.map(
        (/** @type {any} */ { regnant, steps, full }) =>
          html`<p class="spread"><b>${regnant}</b> <${Pips} kind="blood" label="Steps" value=${steps} of=${full} /></p>`,
      )}
    </section>`;
}

/** @param {{label: string, boons: any[]}} props */
function Boons({ label, boons }) {
  if (!boons.length) return null;
  return html`
    <h3>${label}</h3>
    <ul class="log" aria-label=${label}>
      ${boons.map(
        ({ other, kind, date, description }) => html`
          <li><p><b>${other}</b>: ${kind}<br /><small>${[date, description].filter(Boolean).join(" · ")}</small></p></li>`,
      )}
    </ul>`;
}
