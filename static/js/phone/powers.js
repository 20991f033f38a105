/** A player's own powers. Those that touch nobody else are used from here. */

import { Option } from "../lib/buttons.js";
import { Dialog } from "../lib/dialog.js";
import { Stepper } from "../lib/inputs.js";
import { WorksIn } from "../lib/lasting.js";
import { html, useState } from "../lib/preact.js";
import { toast } from "../lib/toasts.js";
import { useView } from "../lib/views.js";

export function PowersPanel() {
  const mine = useView("my_powers");
  const [opened, setOpened] = useState(null);
  if (!mine || !(mine.powers.length || mine.active.length || mine.castings.length || mine.on_others.length))
    return null;
  const open = mine.powers.find((/** @type {any} */ power) => power.key === opened);
  const usableFirst = [...mine.powers].sort((a, b) => Number(!a.uses.length) - Number(!b.uses.length));
  return html`
    <section class="list" aria-label="Powers">
      <h3>Powers</h3>
      ${usableFirst.map((power) => html`<${Row} key=${power.key} power=${power} onOpen=${() => setOpened(power.key)} />`)}
      ${mine.castings.length + mine.active.length > 0 && html`<span class="label">In use</span>`}
      ${mine.castings.map(
        (/** @type {any} */ casting) => html`
          <div class="panel spread nowrap" key=${casting.id}>
            <span><b>${casting.name}</b><br /><small>${casting.ready ? "A narrator has been called for the throw." : html`<${WorksIn} casting=${casting} />`}</small></span>
            <${Option} option=${casting.abandon} confirm="What you paid is not given back." brief />
          </div>`,
      )}
      ${mine.active.map(
        (/** @type {any} */ { name, drop, again, face }) => html`
          <div class="panel spread" key=${drop.command.effect}>
            <span><b>${name}</b>${face && html`<br /><small>Seen as: ${face}</small>`}</span>
            <span class="row">${again && html`<${Option} option=${again} />`}<${Option} option=${drop} brief /></span>
          </div>`,
      )}
      ${mine.on_others.length > 0 && html`<span class="label">On others</span>`}
      ${mine.on_others.map(
        (/** @type {any} */ { name, on, words, trigger }) => html`
          <div class="panel">
            <b>${name}</b> on ${on}
            ${words && html`<p class="muted">“${words}”</p>`}
            ${trigger && html`<p class="muted">Trigger: ${trigger}</p>`}
          </div>`,
      )}
    </section>
    ${open && html`<${Using} power=${open} onClose=${() => setOpened(null)} />`}`;
}

/** @param {any} power */
const sayUsed = (power) => toast(`You use ${power.name}.`, "done");

/** @param {{power: any, onOpen: () => void}} props */
function Row({ power, onOpen }) {
  const [use, ...others] = power.uses;
  const asks = others.length > 0 || power.pool;
  return html`
    <div class="own-power" role="group" aria-label=${power.name}>
      <button type="button" class="line quiet" onClick=${onOpen}><b>${power.name}</b> <small>${power.terms}</small></button>
      ${!use && !power.passive && html`<button type="button" class="quiet" onClick=${onOpen}>How?</button>`}
      ${use && asks && html`<button type="button" onClick=${onOpen}>Use…</button>`}
      ${use && !asks && html`<${Option} option=${use} label="Use" onDone=${() => sayUsed(power)} brief />`}
    </div>`;
}

/** @param {{power: any, onClose: () => void}} props */
function Using({ power, onClose }) {
  const [extra, setExtra] = useState(0);
  const done = () => {
    onClose();
    sayUsed(power);
  };
  return html`
    <${Dialog} title=${power.name} onClose=${onClose}>
      <small>${power.group} ${power.level || ""} · ${power.terms}</small>
      <p>${power.effect}</p>
      ${power.does.map((/** @type {string} */ said) => html`<p class="muted">${said}</p>`)}
      ${power.variable_cost && html`<small>Further cost: ${power.variable_cost}</small>`}
      ${power.pool && power.uses.length > 0 && html`<${Stepper} label=${power.extra_label} most=${power.most_extra ?? undefined} value=${extra} onChange=${setExtra} />`}
      ${power.uses.map((/** @type {any} */ use) => html`<${Option} class="primary big" option=${use} adding=${{ extra }} onDone=${done} />`)}
      ${!power.uses.length && !power.passive && html`<p class="notice">It is used on someone else. Challenge them, or call a narrator.</p>`}
    <//>`;
}
