/** Choosing what to buy: a kind of thing, then the thing, with its price or why it can't be had. */

import { Act } from "../lib/buttons.js";
import { Dialog, Opens } from "../lib/dialog.js";
import { Choice, Field } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { toast } from "../lib/toasts.js";
import { useView } from "../lib/views.js";

/**
 * @typedef {object} Buyer A player, who asks, or a narrator, who buys.
 * @property {string} shelves The topic that a ware's name is added to.
 * @property {object} command For something whose name is typed.
 * @property {string} verb
 * @property {string} done
 * @property {boolean} mayOverrule
 */

/** @param {{wares: [string, string][], buyer: Buyer}} props */
export function Shop({ wares, buyer }) {
  return html`
    <h3>Spend it</h3>
    ${wares.length === 0 && html`<p class="muted">This chronicle has no price list. Ask an organiser.</p>`}
    <div class="grid">
      ${wares.map(([ware, heading]) => html`<${Opens} label=${heading} dialog=${Shelf} ware=${ware} heading=${heading} buyer=${buyer} />`)}
    </div>`;
}

/** @param {{ware: string, heading: string, buyer: Buyer, onClose: () => void}} props */
function Shelf({ ware, heading, buyer, onClose }) {
  const shelf = useView(`${buyer.shelves}/${ware}`);
  const [order, setOrder] = useState(null);
  const unlisted = () => ({ ...shelf.other, command: { ...buyer.command, ware, price: shelf.other.price } });
  return html`
    <${Dialog} title=${order?.label ?? heading} onClose=${onClose}>
      ${
        order
          ? html`<${Order} order=${order} buyer=${buyer} onBack=${() => setOrder(null)} onDone=${onClose} />`
          : html`
            <div class="list">
              ${shelf?.offers.map(
                (/** @type {any} */ { option, ...offer }) => html`
                  <button type="button" class="line ${option.refusal ? "barred" : ""}"
                    disabled=${option.refusal && !(buyer.mayOverrule && option.refusal.overrulable)}
                    onClick=${() => setOrder({ ...offer, label: option.label, command: option.command })}>
                    <span class="grow">${option.label}</span> <span>${option.detail}</span>
                    ${offer.barred_by && html`<small style=${{ flexBasis: "100%" }}>${offer.barred_by}</small>`}
                  </button>`,
              )}
              ${shelf?.other && html`<button type="button" class="quiet" onClick=${() => setOrder(unlisted())}>${shelf.offers.length ? "One that isn't listed…" : "Name one…"}</button>`}
            </div>`
      }
    <//>`;
}

/** @param {{order: any, buyer: Buyer, onBack: () => void, onDone: () => void}} props */
function Order({ order, buyer, onBack, onDone }) {
  const [name, setName] = useState(order.command.name ?? "");
  const [teacher, setTeacher] = useState("");
  const [word, setWord] = useState("");
  const [level, setLevel] = useState(null);
  const command = {
    ...order.command,
    name,
    teacher,
    ...(order.word_wanted && { word }),
    ...(level && { level: level.level, price: level.price }),
  };
  const open = order.levels.length > 0 && !level;
  const unfinished =
    open ||
    (!order.label && !name.trim()) ||
    (order.word_wanted && !word.trim()) ||
    (order.needs_teacher && !teacher.trim() && !buyer.mayOverrule);
  const done = () => {
    toast(buyer.done, "done");
    onDone();
  };
  return html`
    <p class="lead">${open ? "Its price depends on which you pick." : `It costs ${(level ?? order).price} XP.`}</p>
    ${!order.label && html`<${Field} label="Its name" value=${name} onChange=${setName} />`}
    ${order.levels.length > 0 && html`<${Choice} label="Its level or points" choices=${order.levels.map((/** @type {any} */ one) => [one.level, one.label])} value=${level?.level} onPick=${(/** @type {number} */ picked) => setLevel(order.levels.find((/** @type {any} */ one) => one.level === picked))} />`}
    ${order.words.length > 0 && html`<${Choice} label="The book's adjectives" choices=${order.words} value=${word} onPick=${setWord} />`}
    ${order.word_wanted && html`<${Field} label=${order.word_wanted} value=${word} onChange=${setWord} />`}
    ${order.needs_teacher && html`<${Field} label="It is new, so who teaches it?" value=${teacher} onChange=${setTeacher} />`}
    <div class="grid two">
      <button type="button" onClick=${onBack}>Back</button>
      <${Act} class="primary big" command=${command} disabled=${unfinished} onDone=${done}>
        ${buyer.verb}
      <//>
    </div>`;
}
