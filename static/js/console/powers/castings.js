/** Powers that are paid for and waiting: on turns, on a ritual's clock, or on a narrator. */

import { Option } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { WorksIn } from "../../lib/lasting.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Difficulties, followUp, Successes } from "./using.js";

/** @param {{of?: string}} props `of` keeps to one character's. */
export function Castings({ of }) {
  const castings = Object.values(useView("castings") ?? {}).filter((one) => !of || one.user === of);
  const [opened, setOpened] = useState(null);
  if (!castings.length) return null;
  const open = castings.find((one) => one.id === opened);
  return html`
    <h3>Powers under way</h3>
    <div class="list">
      ${castings.map(
        (one) => html`
          <button type="button" class="line" key=${one.id} aria-haspopup="dialog" onClick=${() => setOpened(one.id)}>
            <b>${of ? "" : `${one.user_name}: `}${one.name}</b> <${Progress} casting=${one} />
          </button>`,
      )}
    </div>
    ${open && html`<${Finishing} casting=${open} onClose=${() => setOpened(null)} />`}`;
}

/** @param {{casting: any}} props */
function Progress({ casting }) {
  if (casting.ready) return html`<span class="badge alarm">Needs a narrator</span>`;
  return html`<small><${WorksIn} casting=${casting} /></small>`;
}

/** @param {{casting: any, onClose: () => void}} props */
function Finishing({ casting, onClose }) {
  const [successes, setSuccesses] = useState(casting.successes);
  const { finish } = casting;
  const done = (/** @type {any} */ answer) => followUp(answer, casting.room, `${casting.name} takes effect.`);
  return html`
    <${Dialog} title="${casting.user_name}: ${casting.name}" onClose=${onClose}>
      <p>${casting.effect}</p>
      ${!casting.ready && html`<p class="notice"><${Progress} casting=${casting} />. Going on now is an overrule.</p>`}
      ${casting.counts_successes && html`<${Successes} value=${successes} onChange=${setSuccesses} />`}
      ${
        casting.difficulties.length
          ? html`<div class="list">
              <${Difficulties} label="At difficulty" choices=${casting.difficulties}
                command=${{ ...finish.command, successes }} refusal=${finish.refusal} onDone=${done} />
            </div>`
          : html`<${Option} class="primary big" option=${finish} adding=${{ successes }} onDone=${done} />`
      }
      <${Option} option=${casting.abandon} />
    <//>`;
}
