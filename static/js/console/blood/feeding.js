/** Feeding on a vessel with no sheet: which one, and then how much. */

import { Option } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { Stepper } from "../../lib/inputs.js";
import { Pool } from "../../lib/pips.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";

/** @param {{id: string}} props */
export function FeedButton({ id }) {
  const one = useView("cast")?.[id];
  return one?.vampire && html`<${Opens} label="Feed…" dialog=${FeedingDialog} id=${id} name=${one.name} />`;
}

/** @param {{id: string, name: string, onClose: () => void}} props */
function FeedingDialog({ id, name, onClose }) {
  return html`<${Dialog} title="${name} feeds" onClose=${onClose}><${Feeding} id=${id} onDone=${onClose} /><//>`;
}

/** @param {{id: string, onDone?: () => void}} props */
export function Feeding({ id, onDone }) {
  const feeding = useView(`feeding/${id}`);
  const [picked, setPicked] = useState(null);
  const [wounds, setWounds] = useState(0);
  if (!feeding) return null;
  const { kinds, bitten, part, left_this_round: left } = feeding;
  const vessel = [...kinds, ...bitten].find((one) => (one.id ?? one.name) === picked);
  const pick = (/** @type {string | null} */ one) => {
    setPicked(one);
    setWounds(0);
  };
  const chip = (/** @type {any} */ one) => html`
    <button type="button" class="option" aria-pressed=${one === vessel} onClick=${() => pick(one.id ?? one.name)}>
      <span>${one.name}</span> <small>${one.about ?? `holds ${one.holds}`}</small>
    </button>`;
  const fed = () => {
    pick(null);
    onDone?.();
  };
  return html`
    <${Pool} kind="blood" label="Blood" value=${feeding.blood} of=${feeding.blood_pool} />
    ${(part || left) && html`<p class="muted">${part && `And ${part} toward the next point.`} ${left && `Can drink ${left} more this round.`}</p>`}
    ${
      feeding.vampire &&
      html`
      <div class="feeding-vessels" role="group" aria-label="A fresh vessel">${kinds.map(chip)}</div>
      <div class="feeding-amounts">
        ${
          vessel
            ? html`<${Amounts} topic="helpings/${id}/${vessel.id ? `again/${vessel.id}` : `${wounds}/${vessel.name}`}" onDone=${fed} />`
            : html`<p class="muted">Pick a vessel, and then how much to take.</p>`
        }
        ${vessel?.bleeds && html`<${Stepper} label="Its wounds" value=${wounds} most=${9} onChange=${setWounds} />`}
      </div>
      ${bitten.length > 0 && html`<span class="label">Fed on tonight</span><div class="grid">${bitten.map(chip)}</div>`}`
    }`;
}

/** @param {{topic: string, onDone: () => void}} props */
function Amounts({ topic, onDone }) {
  const options = useView(topic)?.options ?? [];
  return html`
    <div class="grid three" role="group" aria-label="How much">
      ${options.map((/** @type {any} */ option) => html`<${Option} key=${option.label} class="big" option=${option} label="Take ${option.label}" onDone=${onDone} />`)}
    </div>`;
}
