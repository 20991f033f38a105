/** What a player does for themself that takes a choice: healing, refreshing, items, and asking for a gain. */

import { Act, Option } from "../lib/buttons.js";
import { me } from "../lib/connection.js";
import { Dialog } from "../lib/dialog.js";
import { Field, Stepper } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { useDraft } from "./drafts.js";

/** @typedef {{status: any, onClose: () => void}} Opened */

/** @param {{title: string, topic: string, none: string, onClose: () => void}} props */
function Options({ title, topic, none, onClose }) {
  const options = useView(topic)?.options;
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      ${options?.length === 0 && html`<p class="empty">${none}</p>`}
      ${options?.map((/** @type {any} */ option) => html`<${Option} key=${option.label} class="big" option=${option} onDone=${onClose} />`)}
    <//>`;
}

/** @param {Opened} props */
export function Healing({ onClose }) {
  return html`<${Options} title="Heal" topic="my_healing" none="You have no wounds." onClose=${onClose} />`;
}

/** @param {Opened} props */
export function Refreshing({ onClose }) {
  return html`<${Options} title="Refresh" topic="my_refreshing" none="You have nothing to bring back." onClose=${onClose} />`;
}

export function LookingAlive() {
  return useView("my_blush")?.options.map(
    (/** @type {any} */ option) => html`<${Option} option=${option} />`,
  );
}

/** @param {Opened} props */
export function Items({ onClose }) {
  const items = useView("my_items")?.items;
  return html`
    <${Dialog} title="Items" onClose=${onClose}>
      ${items?.length === 0 && html`<p class="empty">You carry nothing. A narrator hands items out.</p>`}
      ${items?.map(
        (/** @type {any} */ item) => html`
          <div class="list" role="group" aria-label=${item.name}>
            <p><b>${item.name}</b> ${item.hand && html`<span class="badge">${item.hand}</span>`} <small>${item.summary}</small></p>
            <div class="even">
              ${item.options.map((/** @type {any} */ option) => html`<${Option} option=${option} onDone=${onClose} brief />`)}
            </div>
          </div>`,
      )}
    <//>`;
}

/** @param {Opened} props */
export function Asking({ status, onClose }) {
  const [request] = useView("my_asks")?.requests ?? [];
  const [blood, setBlood] = useState(status.blood < status.blood_pool ? 1 : 0);
  const [willpower, setWillpower] = useState(0);
  const [note, setNote] = useDraft("gain note", "");
  const sent = () => {
    setNote(undefined);
    onClose();
  };
  if (request) {
    return html`
      <${Dialog} title="Ask for a gain" onClose=${onClose}>
        <p class="lead">You have asked for ${request.amounts}. A narrator will answer.</p>
        <${Option} option=${request.withdraw} onDone=${onClose} />
      <//>`;
  }
  return html`
    <${Dialog} title="Ask for a gain" onClose=${onClose}>
      <${Stepper} label="Blood" value=${blood} most=${status.blood_pool} onChange=${setBlood} />
      <${Stepper} label="Willpower" value=${willpower} most=${status.most_willpower} onChange=${setWillpower} />
      <${Field} label="From what?" maxlength="140" value=${note} onChange=${setNote} />
      <${Act} class="primary big" disabled=${!blood && !willpower} onDone=${sent}
        command=${{ do: "request_gain", by: me.id, blood, willpower, note }}>Ask a narrator<//>
    <//>`;
}
