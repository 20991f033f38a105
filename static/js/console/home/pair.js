/** Two are picked: what kind of challenge is it? */

import { Act, Option, sharedReason } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { Choice } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { shortened } from "../../lib/words.js";
import { fights } from "../fights/index.js";
import { useFights } from "../fights/running.js";
import { Kinds } from "../kinds.js";
import { showChallenge } from "../opening.js";
import { PARTS, Panels } from "../parts.js";
import { CATEGORIES, SkillSelect } from "./skills.js";
import { OpenChallenges } from "./tonight.js";

/** @param {{by: string, against: string}} props */
export function Pair({ by, against }) {
  const cast = useView("cast");
  const kinds = useView(`opposed_kinds/${by}/${against}`);
  const fighting = useFights().some(({ members }) => members.includes(by) || members.includes(against));
  if (!cast || kinds === undefined) return null;
  if (!kinds || !cast[by] || !cast[against])
    return html`<p class="empty">One of the two is no longer in play.</p>`;
  const names = [cast[by].name, cast[against].name];
  const said = sharedReason(kinds.categories.flatMap((/** @type {any} */ column) => column.options));
  const inTheWay = (/** @type {any} */ challenge) =>
    [by, against].some((id) => challenge.involves.includes(id));
  const skillsOf = (/** @type {{options: any[]}} */ { options }) =>
    options.map(
      (option) => html`<${Option} option=${option} said=${said} names=${names} onDone=${showChallenge} />`,
    );
  const blows = html`<${Panels} at="Pair" parts=${[fights]} by=${by} against=${against} said=${said} />`;
  return html`
    <header class="spread nowrap">
      <h2>${names[0]} <span class="muted">against</span> ${names[1]}</h2>
      <a class="button" href="#/pick/${against}/${by}">Swap</a>
    </header>
    ${said && html`<p class="problem">${shortened(said, names)}</p><${OpenChallenges} only=${inTheWay} />`}
    ${fighting && blows}
    <${Panels} at="Pair" parts=${PARTS.filter((part) => part !== fights)} by=${by} against=${against} said=${said} />
    <${Kinds} categories=${kinds.categories} buttons=${skillsOf} />
    <${Opens} class="quiet" label="Another skill or category…" dialog=${Mixing} by=${by} against=${against} skills=${kinds.all_skills} />
    <div class="actions thirds"><${Panels} at="Two" by=${by} against=${against} /></div>
    ${!fighting && blows}`;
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
