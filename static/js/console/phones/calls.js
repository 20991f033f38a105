/** Calls for a narrator. A call for help shows on every screen until it is dealt with. */

import { Act } from "../../lib/buttons.js";
import { me } from "../../lib/connection.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Waiting } from "./waiting.js";

const BADGES = { help: "Help, out of game", now: "Now" };

/**
 * @param {boolean} forHelp
 * @returns {any[]}
 */
export function useCalls(forHelp) {
  return (
    useView("calls")?.calls.filter((/** @type {any} */ call) => (call.urgency === "help") === forHelp) ?? []
  );
}

/** @param {{call: any}} props */
export function Call({ call }) {
  const coming =
    call.narrator === me.id ? "You are going" : call.narrator && `${call.narrator_name} is going`;
  const title = call.player ? `${call.player}, playing ${call.name}` : call.name;
  return html`
    <${Waiting} title=${title} badge=${BADGES[call.urgency]} about=${[call.where, call.note, coming]} since=${call.at}>
      ${
        call.narrator
          ? html`<${Act} command=${{ do: "close_call", call: call.id }}>Dealt with<//>`
          : html`<${Act} class="primary" command=${{ do: "claim_call", call: call.id }}>I'm coming<//>`
      }
    <//>`;
}

export function HelpStrip() {
  const calls = useCalls(true);
  return (
    calls.length > 0 &&
    html`<div class="phones-help" role="alert">${calls.map((call) => html`<${Call} key=${call.id} call=${call} />`)}</div>`
  );
}
