/** Two are picked: what kind of challenge is it? */

import { Act, Option } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Choice, capitalised } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { showChallenge } from "../opening.js";
import { Panels } from "../parts.js";
import { CATEGORIES, SkillSelect } from "./skills.js";

/** @param {{by: string, against: string}} props */
export function Pair({ by, against }) {
  const cast = useView("cast");
  const kinds = useView(`opposed_kinds/${by}/${against}`);
  const [mixing, setMixing] = useState(false);
  if (!cast || kinds === undefined) return null;
  if (!kinds || !cast[by] || !cast[against])
    return html`<p class="empty">One of the two is no longer in play.</p>`;
  return html`
    <header class="spread nowrap">
      <h2>${cast[by].name} <span class="muted">against</span> ${cast[against].name}</h2>
      <a class="button" href="#/pick/${against}/${by}">Swap</a>
    </header>
    <div class="kinds">
      ${kinds.categories.map(
        (/** @type {any} */ { category, options }) => html`
          <div class="list" role="group" aria-label=${capitalised(category)}>
            <span class="label">${category}</span>
            ${options.map((/** @type {any} */ option) => html`<${Option} option=${option} onDone=${showChallenge} />`)}
          </div>`,
      )}
    </div>
    <button type="button" class="quiet" onClick=${() => setMixing(true)}>Another skill or category…</button>
    <${Panels} at="Pair" by=${by} against=${against} />
    ${mixing && html`<${Mixing} by=${by} against=${against} skills=${kinds.all_skills} onClose=${() => setMixing(false)} />`}`;
}

/** @param {{by: string, against: string, skills: string[], onClose: () => void}} props */
function Mixing({ by, against, skills, onClose }) {
  const [testing, setTesting] = useState({ category: "physical", ability: "" });
  const [defending, setDefending] = useState(null);
  const command = { do: "open_challenge", by, against, ...testing, against_category: defending };
  return html`
    <${Dialog} title="Another kind" onClose=${onClose}>
      <h3>The challenger tests</h3>
      <${SkillSelect} skills=${skills} value=${testing} onChange=${setTesting} />
      <h3>The defender tests</h3>
      <${Choice} label="The defender's category" choices=${CATEGORIES} value=${defending ?? testing.category} onPick=${setDefending} />
      <${Act} class="primary big" command=${command} onDone=${showChallenge}>Challenge<//>
    <//>`;
}
