/** What a power is, for a narrator to read. */

import { html } from "../../lib/preact.js";

/** @param {{power: any, brief?: boolean}} props */
export function About({ power, brief = false }) {
  const facts = Object.entries({ "Further cost": power.variable_cost, ...power.facts }).filter(
    ([, fact]) => fact,
  );
  return html`
    <div class="list">
      <small>${power.terms}</small>
      ${power.effect && html`<p>${power.effect}</p>`}
      ${power.does.map((/** @type {string} */ said) => html`<p class="powers-does">${said}</p>`)}
      ${!brief && html`<small>${facts.map(([label, fact]) => `${label}: ${fact}`).join(" · ")}</small>`}
    </div>`;
}
