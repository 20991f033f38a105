/** Someone new gets a name and a template. */

import { Act } from "../lib/buttons.js";
import { Dialog } from "../lib/dialog.js";
import { Choice, Field, Toggle } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { toast } from "../lib/toasts.js";

/** @param {{templates: string[], onClose: () => void}} props */
export function WalkIn({ templates, onClose }) {
  const [guest, setGuest] = useState({ name: "", player: "", pronouns: "", template: templates[0] });
  const [visiting, setVisiting] = useState(false);
  const [home, setHome] = useState("");
  const set = (/** @type {string} */ field) => (/** @type {string} */ value) =>
    setGuest({ ...guest, [field]: value });
  const command = visiting ? { do: "guest_walks_in", ...guest, home } : { do: "walk_in", ...guest };
  // A card scanned while this is open would otherwise be added, as a character named by its link.
  const scanned = Object.values(command).some((text) => /:\/\/|\S{40}/.test(text));

  function done() {
    toast(`${guest.name} is in. A narrator can show them their card.`, "done");
    onClose();
  }

  /** @param {any} event */
  function enter(event) {
    if (event.key !== "Enter" || event.isComposing || !event.target.matches("input")) return;
    event.preventDefault();
    event.currentTarget.querySelector(".primary").click();
  }

  return html`
    <${Dialog} title="Walk-in" onClose=${onClose}>
      <div class="stack" onKeyDown=${enter}>
        <${Field} label="Character's name" autofocus value=${guest.name} onChange=${set("name")} />
        <${Field} label="Player's name" value=${guest.player} onChange=${set("player")} />
        <${Field} label="Character's pronouns" autocapitalize="off" value=${guest.pronouns} onChange=${set("pronouns")} />
        <${Choice} label="Template" choices=${templates} value=${guest.template} onPick=${set("template")} />
        <${Toggle} on=${visiting} onChange=${setVisiting}>A guest from another chronicle<//>
        ${visiting && html`<${Field} label="Their chronicle" value=${home} onChange=${setHome} />`}
        ${scanned && html`<p class="problem" role="alert">That looks like a scanned card. Close this, and scan it again.</p>`}
        <${Act} class="primary big" disabled=${!guest.name.trim() || scanned} command=${command} onDone=${done}>Add and check in<//>
      </div>
    <//>`;
}
