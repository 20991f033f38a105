/** On the challenge screen: asking the phones to throw, and what they are waiting for. */

import { Option } from "../../lib/buttons.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";

/** @param {{challenge: any}} props */
export function OnPhones({ challenge }) {
  const phones = useView(`phones_of/${challenge.id}`);
  if (!phones) return null;
  const news = [
    phones.what && `“${phones.what}”`,
    phones.state,
    phones.attack && "If it hits, its damage joins the queue.",
  ];
  return html`
    ${news.some(Boolean) && html`<p class="phones-news" role="status">${news.filter(Boolean).join(" ")}</p>`}
    ${phones.options.map((/** @type {any} */ option) => html`<${Option} key=${option.label} option=${option} />`)}`;
}
