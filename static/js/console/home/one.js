/** One character is picked: their pools, and what they can do alone. */

import { Act, Option } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Stepper } from "../../lib/inputs.js";
import { Pips } from "../../lib/pips.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { CardButton } from "../character/card.js";
import { Heading, Pools } from "../character/pools.js";
import { Kinds } from "../kinds.js";
import { showChallenge } from "../opening.js";
import { Panels } from "../parts.js";
import { SkillSelect } from "./skills.js";
import { OpenChallenges } from "./tonight.js";

/** @param {{id: string}} props */
export function One({ id }) {
  const character = useView(`character/${id}`);
  const kinds = useView(`static_kinds/${id}`);
  const stage = useView(`stage/${id}`);
  const [testing, setTesting] = useState(null);
  if (character === null) return html`<p class="empty">There is no such character any more.</p>`;
  if (!character || !kinds) return null;
  const skillsOf = (/** @type {any} */ { category, skills }) => html`
    ${skills.map(
      (/** @type {any} */ skill) => html`
        <button type="button" class="option" aria-haspopup="dialog" onClick=${() => setTesting({ category, ability: skill.name })}>
          <span>${skill.name}</span> <${Pips} kind="dots" label="Dots" value=${skill.left} of=${skill.rating} />
        </button>`,
    )}
    <button type="button" class="option" aria-haspopup="dialog" onClick=${() => setTesting({ category, ability: "" })}>No skill</button>`;
  return html`
    <${Heading} character=${character}><a class="button" href="#/character/${id}">Sheet</a><//>
    <${Pools} character=${character} />
    <div class="actions">
      <${Panels} at="One" id=${id} />
      ${stage?.options.map((/** @type {any} */ option) => html`<${Option} option=${option} />`)}
      ${character.has_card && html`<${CardButton} id=${id} name=${character.name} />`}
    </div>
    <${OpenChallenges} only=${(/** @type {any} */ challenge) => challenge.involves.includes(id)} />
    <h3>Static challenge</h3>
    <${Kinds} categories=${kinds.categories} buttons=${skillsOf} />
    ${testing && html`<${Difficulty} by=${id} kinds=${kinds} testing=${testing} onChange=${setTesting} />`}`;
}

/** @param {{by: string, kinds: any, testing: {category: string, ability: string}, onChange: (testing: any) => void}} props */
function Difficulty({ by, kinds, testing, onChange }) {
  const [retests, setRetests] = useState(0);
  const [other, setOther] = useState(7);
  const at = (/** @type {number} */ difficulty) => ({
    do: "open_challenge",
    by,
    ...testing,
    difficulty,
    difficulty_retests: retests,
  });
  return html`
    <${Dialog} title="How hard?" onClose=${() => onChange(null)}>
      <div class="grid three">
        ${kinds.difficulties.map(
          (/** @type {number} */ difficulty) =>
            html`<${Act} class="big" command=${at(difficulty)} onDone=${showChallenge}>${difficulty}<//>`,
        )}
      </div>
      <div class="spread">
        <${Stepper} label="Another" value=${other} least=${1} onChange=${setOther} />
        <${Act} command=${at(other)} onDone=${showChallenge}>At ${other}<//>
      </div>
      ${kinds.most_retests > 0 && html`<${Stepper} label="Difficulty retests" value=${retests} most=${kinds.most_retests} onChange=${setRetests} />`}
      <${SkillSelect} skills=${kinds.all_skills} value=${testing} onChange=${onChange} />
    <//>`;
}
