/** A character's Blood tab: feeding, blood between characters, looking alive, and bonds. */

import { act } from "../../lib/acting.js";
import { Option } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Choice } from "../../lib/inputs.js";
import { Pips, Pool } from "../../lib/pips.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { PartyButton } from "../parties.js";
import { Feeding } from "./feeding.js";

const WORTHS = [1, 2, 3, 4].map((worth) => [worth, `×${worth}`]);

/** @param {{id: string}} props */
export function BloodTab({ id }) {
  const feeding = useView(`feeding/${id}`);
  const [other, setOther] = useState(null);
  if (!feeding) return null;
  return html`
    <${Feeding} id=${id} />
    <div class="row">
      <${PartyButton} title="With whom?" sheetsOnly besides=${[id]} onPick=${setOther}>Drink from or give to…<//>
      ${feeding.vampire && html`<${Option} option=${feeding.look_alive} />`}
    </div>
    <${Bonds} id=${id} />
    ${other && html`<${BloodBetween} by=${id} other=${other.character} onClose=${() => setOther(null)} />`}`;
}

/** @param {{by: string, other: string, onClose: () => void}} props */
export function BloodBetween({ by, other, onClose }) {
  const [worth, setWorth] = useState(1);
  const between = useView(`blood_between/${by}/${other}/${worth}`);
  const cast = useView("cast");
  const [one, partner] = [cast?.[by], cast?.[other]];
  if (!one || !partner) return null;
  const buttons = (/** @type {any[]} */ options = []) => html`
    <div class="feeding-between">
      ${options.map((option) => html`<${Option} key=${option.label} class="big" option=${option} names=${[one.name, partner.name]} onDone=${onClose} />`)}
    </div>`;
  return html`
    <${Dialog} title="Blood" onClose=${onClose}>
      <div class="feeding-pools">
        ${[one, partner].map((each) => html`<${Pool} kind="blood" label=${each.name} value=${each.blood} of=${each.blood_pool} />`)}
      </div>
      <div class="spread">
        <span class="muted">An elder's blood counts</span>
        <${Choice} label="What a point counts for" choices=${WORTHS} value=${worth} onPick=${setWorth} />
      </div>
      <h3>${one.name} drinks from ${partner.name}</h3>
      <p class="muted">For someone willing or helpless. One who resists must be grappled.</p>
      ${buttons(between?.drinks)}
      <h3>${one.name} gives to ${partner.name}</h3>
      ${buttons(between?.gifts)}
    <//>`;
}

/** @param {{id: string}} props */
function Bonds({ id }) {
  const view = useView(`bonds/${id}`);
  if (!view) return null;
  const begin = (/** @type {object} */ regnant) => act({ do: "adjust_bond", thrall: id, regnant, steps: 1 });
  return html`
    <header class="spread">
      <h3>Blood bonds</h3>
      <${PartyButton} title="Bound to whom?" besides=${[id]} onPick=${begin}>Add a bond…<//>
    </header>
    ${view.bonds.length === 0 && html`<p class="muted">None. Drinking from a vampire adds a step automatically.</p>`}
    ${view.bonds.map(
      (/** @type {any} */ bond) => html`
        <div key=${bond.id} class="panel spread" role="group" aria-label="${bond.thrall} to ${bond.regnant}">
          <div class="list">
            <p><b>${bond.thrall}</b> to <b>${bond.regnant}</b> ${bond.steps >= view.full && html`<span class="badge alarm">Bound</span>`}</p>
            <${Pips} kind="blood" label="Steps" value=${bond.steps} of=${view.full} />
          </div>
          <div class="row">
            <${Option} option=${bond.tell} aria-pressed=${bond.known} brief />
            <${Option} option=${bond.weaken} aria-label="One step less" brief />
            <${Option} option=${bond.deepen} aria-label="One step more" brief />
          </div>
        </div>`,
    )}`;
}
