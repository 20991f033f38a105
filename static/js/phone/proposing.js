/** Challenging another player: whom, with what, and what for. */

import { Act } from "../lib/buttons.js";
import { remembered, useCell } from "../lib/cell.js";
import { me } from "../lib/connection.js";
import { Choice, Field } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { useView } from "../lib/views.js";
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
  const [against, setAgainst] = useState("");
  const [typed, setTyped] = useState("");
  const [sort, setSort] = useState("challenge");
  const [kind, setKind] = useState({ category: "physical", ability: means.skills.physical[0]?.name ?? "" });
  const [key, setKey] = useState(means.powers[0]?.key);
  const power = sort === "power" && means.powers.find((/** @type {any} */ one) => one.key === key);
  const attack = sort === "attack";
  const what = typed.trim() || (attack ? "To wound" : power?.name) || "";
  const missing = [
    [!against.trim(), "Name your rival"],
    [attack && !kind.ability, "Pick a skill"],
    [!what, "Say what for"],
  ].find(([lacks]) => lacks)?.[1];
  const command = {
    do: "propose_challenge",
    by: me.id,
    against,
    what,
    ...(power ? { power: key } : { ...kind, attack }),
  };
  const remember = () => rivals.set([...new Set([against.trim(), ...recent])].slice(0, MOST_RIVALS));
  return html`
    <section class="pinned">
      <div class="reading">
        <${Field} label="Whom? Their public code or name" autocomplete="off" spellcheck=${false} value=${against} onChange=${setAgainst} />
        ${recent.length > 0 && html`<${Choice} label="Recent rivals" choices=${recent.map((name) => [name, name])} value=${against} onPick=${setAgainst} />`}
        <${Field} label="What for?" maxlength="140" placeholder=${what || "To take the letter"} value=${typed} onChange=${setTyped} />
        <div class="thirds">
          <${Choice} label="Sort" choices=${[["challenge", "Plain"], "attack", ...(means.powers.length ? ["power"] : [])]} value=${sort} onPick=${setSort} />
        </div>
        <span class="label">With</span>
        ${power ? html`<${Powers} powers=${means.powers} power=${power} onPick=${setKey} />` : html`<${KindPicker} means=${means} kind=${kind} onChange=${setKind} />`}
        ${attack && html`<small>They defend with Physical traits. If you win, a narrator deals the damage.</small>`}
      </div>
      <footer>
        <${Act} class="primary big" disabled=${Boolean(missing)} command=${command} onDone=${remember}>
          ${missing ?? (power?.needs_narrator ? "Send to a narrator" : "Send the challenge")}
        <//>
      </footer>
    </section>`;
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
