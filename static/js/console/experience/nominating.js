/** Noting good play as it happens, for the award grid at close. */

import { Option } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { Field } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { toast } from "../../lib/toasts.js";
import { useView } from "../../lib/views.js";

/** @param {{id: string}} props */
export function NominateButton({ id }) {
  if (!useView(`may_be_nominated/${id}`)) return null;
  return html`<${Opens} label="Nominate" dialog=${Nominating} id=${id} />`;
}

/** @param {{id: string, onClose: () => void}} props */
function Nominating({ id, onClose }) {
  const nominations = useView(`nominations/${id}`);
  const [note, setNote] = useState("");
  if (!nominations) return null;
  const done = () => {
    toast(`${nominations.name} is nominated.`, "done");
    onClose();
  };
  return html`
    <${Dialog} title="Nominate ${nominations.name}" onClose=${onClose}>
      <${Field} label="What for, if you like. Only staff see it." value=${note} onChange=${setNote} />
      <div class="grid">
        ${nominations.options.map(
          (/** @type {any} */ option) =>
            html`<${Option} option=${option} adding=${{ note }} onDone=${done} />`,
        )}
      </div>
      ${nominations.made.map(
        (/** @type {any} */ made) => html`
          <div class="spread nowrap" key=${made.id}>
            <p><b>${made.award} ${made.amount}</b> <small>by ${made.narrator}${made.note && `: ${made.note}`}</small></p>
            <${Option} option=${made.withdraw} class="quiet" />
          </div>`,
      )}
    <//>`;
}
