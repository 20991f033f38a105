/** Testing one character or several against frenzy, and ending one. */

import { Act, Option, sharedReason } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { Choice } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { capitalised } from "../../lib/words.js";
import { ManyPicker } from "../cast.js";
import { showChallenge } from "../opening.js";

/** @param {any} one */
const couldTest = (one) => one.here && !one.off_stage && one.vampire && one.state === "up" && !one.frenzy;

/** @param {{id: string, anyone?: boolean}} props With `anyone` it shows for all, since staff rule on shapeshifters. */
export function FrenzyButton({ id, anyone = false }) {
  const one = useView("cast")?.[id];
  const { restraints = [], sins = [] } = useView(`beast_within/${id}`) ?? {};
  if (one?.frenzy) {
    return html`
      <${Act} command=${{ do: "end_frenzy", character: id }}>End frenzy<//>
      ${restraints.map((/** @type {any} */ option) => html`<${Option} key=${option.label} option=${option} />`)}`;
  }
  if (one?.state !== "up" || !(anyone || (one.here && one.vampire))) return null;
  return html`
    <${Opens} label="Frenzy…" dialog=${Testing} id=${id} />
    ${sins.length > 0 && html`<${Opens} label="Sin…" dialog=${Sinning} name=${one.name} sins=${sins} />`}`;
}

/** @param {{name: string, sins: any[], onClose: () => void}} props */
function Sinning({ name, sins, onClose }) {
  const [difficulty, setDifficulty] = useState(null);
  return html`
    <${Dialog} title="${name}'s sin" onClose=${onClose}>
      <span class="label">Difficulty</span>
      <${Choice} label="Difficulty" choices=${[[null, "Its level"], ...sins.map((sin) => sin.command.level)]} value=${difficulty} onPick=${setDifficulty} />
      <div class="list">${sins.map((option) => html`<${Option} option=${option} adding=${{ difficulty }} onDone=${showChallenge} />`)}</div>
    <//>`;
}

/** @param {{id: string, onClose: () => void}} props */
export function Testing({ id, onClose }) {
  const cast = useView("cast");
  const causes = useView(`frenzy_causes/${id}`);
  const [group, setGroup] = useState(null);
  const one = cast?.[id];
  if (!one) return null;
  const room = Object.values(cast).filter(
    (other) => (other === one || couldTest(other)) && other.scene === one.scene,
  );
  return html`
    <${Dialog} title=${group ? `Frenzy, for ${group.length} picked` : `Frenzy, for ${one.name}`} onClose=${onClose}>
      ${
        group &&
        html`
          <div class="frenzy-group"><${ManyPicker} picked=${group} onChange=${setGroup} only=${couldTest} /></div>
          <button type="button" onClick=${() => setGroup(room.map((other) => other.id))}>Everyone in ${one.name}'s scene</button>`
      }
      ${causes?.kinds.map((/** @type {any} */ kind) => html`<${Kind} ...${kind} group=${group} />`)}
      ${!group && html`<button type="button" class="quiet" onClick=${() => setGroup([one.id])}>Several at once…</button>`}
    <//>`;
}

/** @param {{kind: string, virtue: string, meetings: any[], difficulties: any[], group: string[] | null}} props */
function Kind({ kind, virtue, meetings, difficulties, group }) {
  const said = group ? undefined : sharedReason(meetings);
  // What is worked out for one of a group says nothing of the others.
  const cause = (/** @type {any} */ option) =>
    group
      ? html`<${Act} disabled=${!group.length} command=${{ ...option.command, cast: group }} onDone=${showChallenge}>${option.label}<//>`
      : html`<${Option} option=${option} said=${said} brief=${Boolean(option.refusal && !meetings.includes(option))} onDone=${showChallenge} />`;
  return html`
    <div class="list" role="group" aria-label=${capitalised(kind)}>
      <header class="spread"><h3>${capitalised(kind)}</h3>${!group && html`<small>${virtue}</small>`}</header>
      ${meetings.length > 0 && html`<div class="frenzy-meetings">${meetings.map(cause)}</div>`}
      ${said && html`<small>${said}</small>`}
      <div class="frenzy-difficulties"><span class="label">Difficulty</span>${difficulties.map(cause)}</div>
    </div>`;
}
