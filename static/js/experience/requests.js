/** Purchases that wait for staff. */

import { act, Reasons } from "../lib/acting.js";
import { Option } from "../lib/buttons.js";
import { Dialog } from "../lib/dialog.js";
import { html, useState } from "../lib/preact.js";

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
  const [declining, setDeclining] = useState(false);
  const { approve, decline, withdraw } = request;
  return html`
    <div class="panel spread" role="group" aria-label="${request.name}: ${request.label}">
      <div>
        <p class="label">${named ? request.name : "Waiting for staff"}</p>
        <b>${request.label}</b> <small>for ${request.price} XP${request.teacher && `, taught by ${request.teacher}`}</small>
      </div>
      <div class="row">
        ${withdraw && html`<${Option} option=${withdraw} />`}
        ${decline && html`<button type="button" onClick=${() => setDeclining(true)}>Decline…</button>`}
        ${approve && html`<${Option} option=${approve} class="primary" />`}
      </div>
    </div>
    ${
      declining &&
      html`
        <${Dialog} title="Decline ${request.label}" onClose=${() => setDeclining(false)}>
          <p class="muted">The player sees the reason.</p>
          <${Reasons} verb="Decline" reasons=${REASONS}
            onPick=${(/** @type {string} */ reason) => act({ ...decline.command, reason })} />
        <//>`
    }`;
}
