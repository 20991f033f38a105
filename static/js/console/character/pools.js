/** The top of a character, wherever they are shown: who they are, and their pools with a button each way. */

import { Option } from "../../lib/buttons.js";
import { Condition, Health, Pool } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { Outcome } from "../notes.js";

/** @param {{character: any, children?: any}} props */
export function Heading({ character, children }) {
  return html`
    <header class="spread nowrap">
      <div>
        <h2>${character.name} <${Condition} of=${character} /></h2>
        <small>${character.about}</small>
      </div>
      ${children}
    </header>
    ${character.check_in && html`<${Option} class="primary" option=${character.check_in} />`}`;
}

/** @param {{character: any}} props */
export function Pools({ character }) {
  const { pools } = character;
  const button = (/** @type {any} */ option, /** @type {string} */ face, /** @type {string} */ label) =>
    html`<${Option} option=${option} label=${face} aria-label=${label} brief />`;
  return html`
    <div class="adjustable">
      <${Pool} kind="blood" label="Blood" value=${character.blood} of=${character.blood_pool} />
      ${button(pools.spend_blood, "−1", "Spend 1 blood")} ${button(pools.gain_blood, "+1", "Gain 1 blood")}
      <${Pool} kind="willpower" label="Willpower" value=${character.willpower} of=${character.most_willpower} />
      ${button(pools.spend_willpower, "−1", "Spend 1 Willpower")} ${button(pools.gain_willpower, "+1", "Gain 1 Willpower")}
      <${Health} of=${character} />
      <${Option} class="both" option=${pools.boost} label=${character.boost ? `Boost (+${character.boost})` : "Boost"} brief />
    </div>
    <${Outcome} sentences=${character.urges} />`;
}
