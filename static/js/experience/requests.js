/** Purchases that wait for staff. */

import { act, Reasons } from "../lib/acting.js";
import { Option } from "../lib/buttons.js";
import { Dialog, Opens } from "../lib/dialog.js";
import { html } from "../lib/preact.js";

const REASONS = [
  "It needs a teacher",
  "Not yet: earn it in play",
  "Come and talk to us",
  "Asked for by mistake",
];

/**
 * `named` is for a list of more than one character's.
 * @param {{requests: any[], named?: boolean}} props
 */
export function Requests({ requests, named = false }) {
  return requests.map((request) => html`<${Request} key=${request.id} request=${request} named=${named} />`);
}

/** @param {{request: any, named: boolean}} props */
function Request({ request, named }) {
  const { approve, decline, withdraw } = request;
  return html`
    <div class="panel spread" role="group" aria-label="${request.name}: ${request.label}">
      <div>
        <p class="label">${named ? request.name : "Waiting for staff"}</p>
        <b>${request.label}</b> <small>for ${request.price} XP${request.teacher && `, taught by ${request.teacher}`}</small>
      </div>
      <div class="row">
        ${withdraw && html`<${Option} option=${withdraw} />`}
        ${decline && html`<${Opens} label="Decline…" dialog=${Declining} request=${request} />`}
        ${approve && html`<${Option} option=${approve} class="primary" />`}
      </div>
    </div>`;
}

/** @param {{request: any, onClose: () => void}} props */
function Declining({ request, onClose }) {
  return html`
    <${Dialog} title="Decline ${request.label}" onClose=${onClose}>
      <p class="muted">The player sees the reason.</p>
      <${Reasons} verb="Decline" reasons=${REASONS} onPick=${(/** @type {string} */ reason) => act({ ...request.decline.command, reason })} />
    <//>`;
}
