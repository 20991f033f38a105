/** The quick roller, with the latest rolls beside it. */

import { Act } from "../../lib/buttons.js";
import { remembered, useCell } from "../../lib/cell.js";
import { Stepper } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { capitalised } from "../../lib/words.js";
import { PartyButton, useNames } from "../parties.js";
import { DICE, MannerFields, mannerFor, PoolFields } from "./fields.js";

/**
 * Someone in the roll. With no `pool` they roll the preset's.
 * @typedef {{who: import("../parties.js").Party, resists?: boolean, pool?: string[], ratings: Record<string, number>,
 *   modifier: number, manner: import("./fields.js").Manner}} Roller
 */

const USUAL_DICE = 5;
const lastMethod = remembered("dice-method", "masquerade");

/**
 * Until they have a pool, they have a handful of plain dice.
 * @param {import("../parties.js").Party} who
 * @param {boolean} pooled
 * @returns {Roller}
 */
function fresh(who, pooled, resists = false) {
  return { who, resists, ratings: {}, modifier: pooled ? 0 : USUAL_DICE, manner: {} };
}

/** @param {{path: string[]}} props */
export function RollerScreen({ path: [character] }) {
  const rules = useView("roll_presets");
  const chosen = useCell(lastMethod);
  const [name, setName] = useState("");
  const [terms, setTerms] = useState({});
  const [rollers, setRollers] = useState([fresh(character ? { character } : {}, false)]);
  if (!rules) return null;
  const preset = rules.presets.find((/** @type {any} */ one) => one.name === name);
  const method = preset?.asks_level ? "masquerade" : chosen;
  const pooled = (resists = false) => Boolean(resists ? preset?.resisted : preset);

  function choosePreset(/** @type {string} */ picked) {
    const next = rules.presets.find((/** @type {any} */ one) => one.name === picked);
    const team = rollers.filter((one) => !one.resists).map((one) => fresh(one.who, Boolean(next)));
    const defender = rollers.find((one) => one.resists)?.who ?? { name: "The defender" };
    setRollers(next?.resisted ? [...team, fresh(defender, true, true)] : team);
    setName(picked);
    setTerms({});
  }

  function sent(/** @type {Roller} */ { who, resists, manner, pool, ratings, modifier }) {
    // Plain dice that were rolled by hand are as many as were typed.
    const asTyped = manner.typed && !pool?.length && !pooled(resists);
    return { ...who, pool, ratings, modifier: asTyped ? 0 : modifier, manner: mannerFor(method, manner) };
  }

  const against = rollers.find((one) => one.resists);
  const team = rollers.filter((one) => !one.resists).map(sent);
  const command = {
    do: "roll_dice",
    method,
    preset: preset?.name,
    team,
    against: against && sent(against),
    ...terms,
  };
  const stepper = (
    /** @type {string} */ term,
    /** @type {string} */ label,
    /** @type {number[]} */ [usual, least, most],
  ) =>
    html`<${Stepper} label=${label} least=${least} most=${most} value=${terms[term] ?? usual}
      onChange=${(/** @type {number} */ value) => setTerms({ ...terms, [term]: value })} />`;
  const adding = (/** @type {boolean} */ resists) => ({
    class: "quiet",
    besides: rollers.map((one) => one.who.character),
    onPick: (/** @type {any} */ who) => setRollers([...rollers, fresh(who, pooled(resists), resists)]),
  });
  // Typed faces and Willpower are for one roll, and must not be counted or spent again by the next.
  const rolled = () => setRollers(rollers.map((one) => ({ ...one, manner: {} })));
  return html`
    <section class="page roller">
      <h2>Dice</h2>
      <${Rolls} />
      <div class="stack">
        <div class="grid two">
          ${DICE.map(([one, label]) => html`<button type="button" aria-pressed=${one === method} disabled=${preset?.asks_level && one !== method} onClick=${() => lastMethod.set(one)}>${label}</button>`)}
        </div>
        <select aria-label="What is rolled" value=${name} onChange=${(/** @type {any} */ event) => choosePreset(event.target.value)}>
          <option value="">A plain roll</option>
          ${rules.presets.map((/** @type {any} */ one) => html`<option value=${one.name}>${one.name}</option>`)}
        </select>
        ${preset?.asks_level ? stepper("level", "Level", [1, 1, 10]) : method === "masquerade" && stepper("difficulty", "Difficulty", [rules.difficulty, 2, 10])}
        ${preset?.run_up > 0 && stepper("run_up", "Feet of run-up", [preset.run_up, 0, preset.run_up])}
        ${rollers.map(
          (one, place) => html`
            <${RollerFields} key=${place} roller=${one} preset=${name} method=${method}
              onChange=${(/** @type {Roller} */ changed) => setRollers(rollers.map((other) => (other === one ? changed : other)))}
              onRemove=${place > 0 && (() => setRollers(rollers.filter((other) => other !== one)))} />`,
        )}
        <div class="row">
          <${PartyButton} title="Who helps?" ...${adding(false)}>Add a helper…<//>
          ${!against && html`<${PartyButton} title="Who resists?" ...${adding(true)}>Against someone…<//>`}
        </div>
        <${Act} class="primary big task-go" command=${command} onDone=${rolled}>Roll<//>
      </div>
    </section>`;
}

/** @param {{roller: Roller, preset: string, method: string, onChange: (roller: Roller) => void, onRemove: false | (() => void)}} props */
function RollerFields({ roller, preset, method, onChange, onRemove }) {
  const sheet = useView(`dice_sheet/${roller.who.character ?? ""}`);
  const name = useNames()(roller.who);
  const hand = (roller.resists ? sheet?.resisting : sheet?.hands)?.[preset];
  const pool = roller.pool ?? hand?.pool ?? [];
  const besidesPool = (hand?.traits ?? []).filter(
    (/** @type {any} */ trait) => !hand.pool.includes(trait.name),
  );
  // Plain dice make way for a pool's. A pool that is emptied goes back to the preset's, or to plain dice.
  function repool(/** @type {import("./fields.js").Pool} */ next) {
    if (next.pool.length) onChange({ ...roller, ...next, modifier: pool.length ? next.modifier : 0 });
    else if (pool.length) onChange(fresh(roller.who, Boolean(hand), roller.resists));
    else onChange({ ...roller, ...next });
  }
  return html`
    <section class="panel list" aria-label=${name || "The dice"}>
      <header class="spread nowrap">
        <${PartyButton} title="Who rolls?" onPick=${(/** @type {any} */ who) => onChange(fresh(who, Boolean(hand), roller.resists))}>
          ${roller.resists && "Resisting: "}${name || "For whom? (optional)"}
        <//>
        ${onRemove && html`<button type="button" class="quiet" onClick=${onRemove}>Remove</button>`}
      </header>
      <${PoolFields} choices=${[...(sheet?.traits ?? []), ...(hand?.traits ?? [])]} known=${besidesPool}
        value=${{ pool, ratings: roller.ratings, modifier: roller.modifier }} onChange=${repool} />
      <details>
        <summary>${method === "masquerade" ? "Typed faces, Willpower and more" : "Typed faces"}</summary>
        <div class="list">
          <${MannerFields} method=${method} value=${roller.manner} onChange=${(/** @type {any} */ manner) => onChange({ ...roller, manner })} />
        </div>
      </details>
    </section>`;
}

function Rolls() {
  const rolls = useView("quick_rolls")?.rolls;
  return html`
    <div class="roller-rolls list" role="log" aria-label="Rolls">
      ${rolls?.length === 0 && html`<p class="empty">Set the dice and tap Roll.</p>`}
      ${rolls?.map(
        (/** @type {any} */ made) => html`
          <article key=${made.id} class="panel list">
            <span class="label">${made.title} · ${made.narrator_name}</span>
            ${made.verdict && html`<p class="lead"><b>${made.verdict}</b></p>`}
            ${[...made.rolls, ...made.resisting].map(
              (roll) => html`
                <p><b>${capitalised(roll.reading)}</b> <span class="muted">for ${roll.name}, needing ${roll.difficulty}</span></p>
                <${Faces} roll=${roll} />`,
            )}
          </article>`,
      )}
    </div>`;
}

/** @param {{roll: any}} props */
function Faces({ roll }) {
  return html`
    <div class="dice-faces" role="img" aria-label="Faces: ${roll.faces.join(" ") || "none"}">
      ${roll.faces.map((/** @type {number} */ face) => html`<i class=${face >= roll.difficulty ? "hit" : ""}>${face}</i>`)}
    </div>`;
}
