// @ts-check
/** Beside a challenge: what its narrator needs to know, and the other pairs of a mob. */

import { html } from "../../lib/preact.js";
import { shortened, signed } from "../../lib/words.js";
import { namesIn } from "./side.js";

/** @param {{challenge: any}} props */
export function Briefing({ challenge }) {
  const { briefing = [], sides } = challenge;
  return html`
    <div class="briefing" role="note" aria-label="For the narrator">
      ${briefing.map((/** @type {string} */ line) => html`<p><b>${shortened(line, namesIn(challenge))}</b></p>`)}
      ${sides.map((/** @type {any} */ side) => briefing.length > 0 && side.id && html`<${About} side=${side} />`)}
    </div>`;
}

/** How a total is made up, unless it is just the traits, and whatever else bears on a side. @param {{side: any}} props */
function About({ side: { name, parts, effects, bid } }) {
  /** @type {{label: string, amount: number}[]} */
  const [own, ...more] = parts;
  const sum = more.length
    ? [`${own.amount} traits`, ...more.map((part) => `${part.label} ${signed(part.amount)}`)]
    : [];
  const others = effects.filter((/** @type {string} */ effect) =>
    more.every(({ label }) => label !== effect),
  );
  const facts = [...sum, ...(bid?.marks ?? []), ...others];
  return facts.length > 0 && html`<p><span>${shortened(name, [name])}:</span> ${facts.join(" · ")}</p>`;
}

/** @param {{challenge: any}} props */
export function Mob({ challenge: { id, mob, sides } }) {
  const others = mob.filter((/** @type {any} */ one) => one.id !== id);
  if (!others.length) return null;
  return html`
    <nav class="list" aria-label="The rest of the mob">
      <small>${sides[1].name} throws one sign against them all. Then settle each pair.</small>
      <div class="row">${others.map((/** @type {any} */ one) => html`<a key=${one.id} class="button" href="#/challenge/${one.id}">${one.name}</a>`)}</div>
    </nav>`;
}
