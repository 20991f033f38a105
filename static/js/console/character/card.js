/** A lost card is reissued, and the new one shown for its player to scan. */

import { Act } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { html, useEffect, useState } from "../../lib/preact.js";
import { toast } from "../../lib/toasts.js";
import { useView } from "../../lib/views.js";

/** @param {{id: string, name: string}} props */
export function CardButton(props) {
  return html`<${Opens} label="Lost card" dialog=${Reissuing} ...${props} />`;
}

/** @param {{id: string, name: string, onClose: () => void}} props */
function Reissuing({ id, name, onClose }) {
  const [showing, setShowing] = useState(false);
  const show = () => setShowing(true);
  // Whoever reissues it, the old QR goes at once.
  const edition = useView(`card_edition/${id}`)?.edition;
  const choices = html`
    <${Act} class="primary big option" command=${{ do: "reissue_card", character: id }} onDone=${show}>
      <span>Reissue</span> <small>The old card, and every phone that used it, stop at once.</small>
    <//>
    <button type="button" onClick=${show}>Show the current card</button>`;
  return html`
    <${Dialog} title="${name}'s card" onClose=${onClose}>
      ${showing ? html`<${Present} key=${edition} id=${id} onFail=${() => setShowing(false)} />` : choices}
    <//>`;
}

/** @param {{id: string, onFail: () => void}} props */
function Present({ id, onFail }) {
  const [card, setCard] = useState(null);

  async function load() {
    const response = await fetch(`/console/cards/${id}`).catch(() => null);
    if (response?.ok) return setCard(await response.json());
    toast("The card couldn't be fetched. Try showing it again.");
    onFail();
  }

  useEffect(() => {
    load();
  }, []);
  return card && html`<${Inside} card=${card} />`;
}

/** @param {{card: {qr: string, code: string, address: string}}} props */
function Inside({ card }) {
  return html`
    <img class="qr" alt="The card's QR" src="data:image/svg+xml,${encodeURIComponent(card.qr)}" />
    <p class="centred">Show this to its player alone. They scan it, or go to ${card.address} and type</p>
    <p class="code centred">${card.code}</p>`;
}
