/** An agreed outcome: what the fight costs each of those in it, with no more throws. */

import { Act } from "../../lib/buttons.js";
import { Choice, Field, Stepper } from "../../lib/inputs.js";
import { Condition, Track } from "../../lib/pips.js";
import { html, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";

/** @param {{fight: any}} props */
export function Agreeing({ fight }) {
  const [agreed, setAgreed] = useState({});
  const [summary, setSummary] = useState("");
  const untouched = { blood: 0, wounds: 0, harm: fight.usual_harm, fate: "standing" };
  const alive = fight.fighters.filter((/** @type {any} */ one) => one.state !== "dead");
  const terms = alive
    .filter((/** @type {any} */ one) => agreed[one.id])
    .map((/** @type {any} */ one) => ({ character: one.id, ...agreed[one.id] }));
  return html`
    <section class="page stack">
      <header class="spread">
        <div><h2>Agreed outcome</h2><p class="muted">It ends ${fight.name} and its scene. Skip anyone who lost nothing.</p></div>
        <a class="button" href="#/fight/${fight.id}">Back to the fight</a>
      </header>
      ${alive.map(
        (/** @type {any} */ one) => html`
          <${Term} key=${one.id} fighter=${one} term=${agreed[one.id] ?? untouched} harms=${fight.harms}
            onChange=${(/** @type {object} */ term) => setAgreed({ ...agreed, [one.id]: term })} />`,
      )}
      <${Field} label="For the log, if you like" value=${summary} onChange=${setSummary} />
      <${Act} class="primary big" command=${{ do: "agree_outcome", fight: fight.id, terms, summary }} onDone=${() => go("/")}>So agreed<//>
    </section>`;
}

/** @param {{fighter: any, harms: string[], term: typeof UNTOUCHED, onChange: (term: object) => void}} props */
function Term({ fighter, harms, term, onChange }) {
  const setting = (/** @type {string} */ field) => (/** @type {unknown} */ value) =>
    onChange({ ...term, [field]: value });
  const fates = fighter.vampire ? [["down", "Torpor"], "staked"] : [["down", "Unconscious"]];
  return html`
    <div class="panel list" role="group" aria-label=${fighter.name}>
      <div class="spread">
        <h3 class="grow">${fighter.name} <${Condition} of=${fighter} /></h3>
        <${Track} of=${fighter} />
        <${Choice} label="Fate" choices=${[["standing", "As they are"], ...fates, "dead"]} value=${term.fate} onPick=${setting("fate")} />
      </div>
      <div class="row fight-costs">
        ${fighter.spends && html`<${Stepper} label="Blood spent" value=${term.blood} most=${fighter.blood} onChange=${setting("blood")} />`}
        <${Stepper} label="Damage" value=${term.wounds} most=${99} onChange=${setting("wounds")} />
        ${term.wounds > 0 && html`<${Choice} label="Kind of damage" choices=${harms} value=${term.harm} onPick=${setting("harm")} />`}
      </div>
    </div>`;
}
