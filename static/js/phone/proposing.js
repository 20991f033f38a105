/** Challenging another player: whom, with what, and what for. */

import { Act } from "../lib/buttons.js";
import { remembered, useCell } from "../lib/cell.js";
import { me } from "../lib/connection.js";
import { Choice, Field } from "../lib/inputs.js";
import { html } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { useDraft } from "./drafts.js";
import { KindPicker } from "./skills.js";

const MOST_RIVALS = 4;

/** As they were typed, so that the next challenge needs no typing. @type {import("../lib/cell.js").Cell<string[]>} */
const rivals = remembered(`rivals ${me.id}`, []);

/** @param {{status: any}} props */
export function Proposing({ status }) {
  const means = useView("my_means");
  if (!status.parts.includes("challenges"))
    return html`<p class="empty">In this chronicle a narrator runs each challenge.</p>`;
  if (!status.here)
    return html`<p class="empty">Once you are checked in, you can challenge another player here.</p>`;
  return means && html`<${Form} means=${means} />`;
}

/** @param {{means: any}} props */
function Form({ means }) {
  const recent = useCell(rivals);
  const [against, setAgainst] = useDraft("rival", "");
  const [typed, setTyped] = useDraft("what for", "");
  const [sort, setSort] = useDraft("sort", "challenge");
  const [kind, setKind] = useDraft("kind", {
    category: "physical",
    ability: means.skills.physical[0]?.name ?? "",
  });
  const [picked, setKey] = useDraft("power", "");
  const { key } = means.powers.find((/** @type {any} */ one) => one.key === picked) ?? means.powers[0] ?? {};
  const [aimed, setWay] = useDraft("attack", "");
  const way = means.attacks.find((/** @type {any} */ one) => wayCalled(one) === aimed) ?? means.attacks[0];
  const power = sort === "power" && means.powers.find((/** @type {any} */ one) => one.key === key);
  const attack = sort === "attack";
  const what = typed.trim() || (attack ? "To wound" : power?.name) || "";
  const missing = [
    [!against.trim(), "Name your rival"],
    [!what, "Say what for"],
  ].find(([lacks]) => lacks)?.[1];
  const command = {
    do: "propose_challenge",
    by: me.id,
    against,
    what,
    ...(power ? { power: key } : { ...(attack ? way : kind), attack }),
  };
  const remember = () => {
    rivals.set([...new Set([against.trim(), ...recent])].slice(0, MOST_RIVALS));
    for (const forget of [setAgainst, setTyped, setSort, setKind, setKey, setWay]) forget(undefined);
  };
  return html`
    <section class="pinned">
      <div class="reading">
        <${Field} label="Against whom? Their public code or name" autocomplete="off" spellcheck=${false} value=${against} onChange=${setAgainst} />
        ${recent.length > 0 && html`<${Choice} label="Recent rivals" choices=${recent.map((name) => [name, name])} value=${against} onPick=${setAgainst} />`}
        <${Field} label="What for?" maxlength="140" placeholder=${what || "To take the letter"} value=${typed} onChange=${setTyped} />
        <div class="thirds">
          <${Choice} label="Sort" choices=${[["challenge", "Plain"], "attack", ...(means.powers.length ? ["power"] : [])]} value=${sort} onPick=${setSort} />
        </div>
        <span class="label">With</span>
        ${power && html`<${Powers} powers=${means.powers} power=${power} onPick=${setKey} />`}
        ${attack && html`<${Choice} label="Skill" choices=${means.attacks.map(wayCalled)} value=${wayCalled(way)} onPick=${setWay} />`}
        ${!power && !attack && html`<${KindPicker} means=${means} kind=${kind} onChange=${setKind} />`}
        ${attack && html`<small>They defend with Physical traits.</small>`}
      </div>
      <footer>
        <${Act} class="primary big" disabled=${Boolean(missing)} command=${command} onDone=${remember}>
          ${missing ?? (power?.needs_narrator ? "Send to a narrator" : "Send the challenge")}
        <//>
      </footer>
    </section>`;
}

/** @param {{category: string, ability: string}} way */
function wayCalled({ category, ability }) {
  return category === "physical" ? ability : `${ability}, with ${category} traits`;
}

/** @param {{powers: any[], power: any, onPick: (key: string) => void}} props */
function Powers({ powers, power, onPick }) {
  return html`
    <${Choice} label="Power" choices=${powers.map(({ key, name }) => [key, name])} value=${power.key} onPick=${onPick} />
    <small>
      ${power.cost && `It costs ${power.cost}. `}
      ${power.needs_narrator ? "It goes to a narrator, and your target is told nothing." : "Your target is told which power it is."}
    </small>`;
}
