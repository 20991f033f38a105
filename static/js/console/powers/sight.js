/** "Who can see me?", for everyone in the hider's scene. */

import { Option } from "../../lib/buttons.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Gone } from "../notes.js";
import { showChallenge } from "../opening.js";

const ANSWERS = {
  sees: "See through it",
  if_focus: "In frenzy: see only its focus",
  challenge: "May throw for it",
};

/** @param {{path: string[]}} props */
export function SightScreen({ path: [id] }) {
  const sight = useView(`sight/${id}`);
  if (sight === null) return html`<${Gone}>There is no such character.<//>`;
  if (!sight) return null;
  return html`
    <section class="page stack">
      <header class="spread">
        <h2>Who can see ${sight.name}? <small>${sight.scene}</small></h2>
        <a class="button" href="#/character/${id}/powers">Powers</a>
      </header>
      ${!sight.veils.length && html`<p class="empty">Everyone can. No power is hiding them.</p>`}
      ${sight.veils.map((/** @type {any} */ veil) => html`<${Veil} key=${veil.id} veil=${veil} discipline=${sight.discipline} />`)}
    </section>`;
}

/** @param {{veil: any, discipline: string}} props */
function Veil({ veil, discipline }) {
  const who = (/** @type {string} */ sight) =>
    veil.onlookers.filter((/** @type {any} */ one) => one.sight === sight);
  const fooled = who("fooled");
  const row = (/** @type {any} */ one) => html`
    <div class="panel spread nowrap" key=${one.id}>
      <span><b>${one.name}</b> <small>${discipline} ${one.rating}</small></span>
      ${one.challenge && html`<${Option} option=${one.challenge} onDone=${showChallenge} />`}
    </div>`;
  return html`
    <h3>${veil.name} <small>${veil.strength}</small></h3>
    ${fooled.length === veil.onlookers.length && html`<p class="lead">Nobody sees through it.</p>`}
    ${Object.entries(ANSWERS).map(
      ([sight, answer]) =>
        who(sight).length > 0 &&
        html`<div class="list" role="group" aria-label=${answer}><span class="label">${answer}</span>${who(sight).map(row)}</div>`,
    )}
    ${
      fooled.length > 0 &&
      html`<div class="list" role="group" aria-label="Fooled">
        <span class="label">Fooled</span>
        <p class="muted">${fooled.map((/** @type {any} */ one) => one.name).join(", ")}</p>
      </div>`
    }`;
}
