/** A lost card is reissued, and the new one shown for its player to scan. */

import { Act } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { html, useState } from "../../lib/preact.js";
import { toast } from "../../lib/toasts.js";

/** @param {{id: string, name: string}} props */
export function CardButton(props) {
  return html`<${Opens} label="Lost card" dialog=${Reissuing} ...${props} />`;
}

/** @param {{id: string, name: string, onClose: () => void}} props */
function Reissuing({ id, name, onClose }) {
  const [card, setCard] = useState(null);

  async function show() {
    const response = await fetch(`/console/cards/${id}`).catch(() => null);
    if (response?.ok) setCard(await response.json());
    else toast("The card couldn't be fetched. Try showing it again.");
  }

  const choices = html`
    <${Act} class="primary big option" command=${{ do: "reissue_card", character: id }} onDone=${show}>
      <span>Reissue</span> <small>The old card, and every phone that used it, stop at once.</small>
    <//>
    <button type="button" onClick=${show}>Only show the present card</button>`;
  return html`<${Dialog} title="${name}'s card" onClose=${onClose}>${card ? html`<${Inside} card=${card} />` : choices}<//>`;
}

/** @param {{card: {qr: string, code: string, address: string}}} props */
function Inside({ card }) {
  return html`
    <img class="qr" alt="The card's QR" src="data:image/svg+xml,${encodeURIComponent(card.qr)}" />
    <p class="centred">Show this to its player alone. They scan it, or go to ${card.address} and type</p>
    <p class="code centred">${card.code}</p>`;
}
