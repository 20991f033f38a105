/** Someone new gets a name and a template. */

import { Act } from "../lib/buttons.js";
import { Dialog } from "../lib/dialog.js";
import { Choice, Field } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { toast } from "../lib/toasts.js";

/** @param {{templates: string[], onClose: () => void}} props */
export function WalkIn({ templates, onClose }) {
  const [guest, setGuest] = useState({ name: "", player: "", pronouns: "", template: templates[0] });
  const set = (/** @type {string} */ field) => (/** @type {string} */ value) =>
    setGuest({ ...guest, [field]: value });

  function done() {
    toast(`${guest.name} is in. A narrator can show them their card.`, "done");
    onClose();
  }

  return html`
    <${Dialog} title="Walk-in" onClose=${onClose}>
      <${Field} label="Character's name" autofocus value=${guest.name} onChange=${set("name")} />
      <${Field} label="Player's name" value=${guest.player} onChange=${set("player")} />
      <${Field} label="Character's pronouns" autocapitalize="off" value=${guest.pronouns} onChange=${set("pronouns")} />
      <${Choice} label="Template" choices=${templates} value=${guest.template} onPick=${set("template")} />
      <${Act} class="primary big" disabled=${!guest.name.trim()} command=${{ do: "walk_in", ...guest }} onDone=${done}>Add and check in<//>
    <//>`;
}
