/** A character's Standing tab: their status and influence, and the boons that they owe and hold. */

import { Act, Option } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { Field, OtherField } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Influence } from "../../standing/influence.js";
import { BoonList, NewBoon } from "./boons.js";

/** @param {{id: string}} props */
export function StandingTab({ id }) {
  const standing = useView(`standing/${id}`);
  if (!standing) return null;
  const self = { character: id };
  return html`
    <header class="spread">
      <h3>Status</h3>
      <${Opens} label="Grant…" dialog=${Granting} id=${id} />
    </header>
    ${standing.status.length === 0 && html`<p class="muted">None yet.</p>`}
    <div class="columns">
      ${standing.status.map(
        (/** @type {any} */ { name, times, strip }) => html`
          <div key=${name} class="spread nowrap">
            <b>${name}${times > 1 && ` ×${times}`}</b>
            <${Option} option=${strip} aria-label="Strip ${name}" brief />
          </div>`,
      )}
    </div>
    <${Influence} topic="influence_of/${id}" />
    <header class="spread">
      <h3>Boons</h3>
      <div class="row">
        <${Opens} label="Owes…" dialog=${NewBoon} parties=${[self, undefined]} />
        <${Opens} label="Is owed by…" dialog=${NewBoon} parties=${[undefined, self]} />
      </div>
    </header>
    ${standing.boons.length === 0 && html`<p class="muted">Owes nothing, and is owed nothing.</p>`}
    <${BoonList} boons=${standing.boons} />`;
}

/** @param {{id: string, onClose: () => void}} props */
function Granting({ id, onClose }) {
  const customs = useView("customs");
  const [reason, setReason] = useState("");
  const [other, setOther] = useState("");
  const grant = (/** @type {string} */ trait) => ({ do: "grant_status", character: id, trait, reason });
  return html`
    <${Dialog} title="Grant status" onClose=${onClose}>
      <${Field} label="By whom, or why (optional)" value=${reason} onChange=${setReason} />
      <div class="grid">
        ${customs?.status.map((/** @type {string} */ trait) => html`<${Act} command=${grant(trait)} onDone=${onClose}>${trait}<//>`)}
      </div>
      <div class="row nowrap">
        <${OtherField} label="Another trait" value=${other} onChange=${setOther} />
        <${Act} command=${grant(other)} disabled=${!other.trim()} onDone=${onClose}>Grant<//>
      </div>
    <//>`;
}
