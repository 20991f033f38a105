/** Beginning a task: the preset, and then only what that preset needs to know. */

import { Act } from "../../lib/buttons.js";
import { remembered, useCell } from "../../lib/cell.js";
import { Choice, Field, Stepper } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { useView } from "../../lib/views.js";
import { PartyButton, useNames } from "../parties.js";
import { CluesField, cluesIn, DICE, Labelled, NumberField, Pace } from "./fields.js";

/** @typedef {import("../parties.js").Party} Party */

const METHODS = [["throws", "Throws"], ...DICE];
const SIGHTS = ["nothing", "successes", ["bar", "A bar to the target"]];
const lastMethod = remembered("task-method", null);

/** @param {{path: string[]}} props */
export function StartScreen({ path }) {
  const rules = useView("task_presets");
  const [name, setName] = useState(null);
  if (!rules) return null;
  const preset = rules.presets.find((/** @type {any} */ one) => one.name === name);
  if (preset)
    return html`<${Terms} rules=${rules} preset=${preset} picked=${path} onBack=${() => setName(null)} />`;
  return html`
    <section class="page stack">
      <h2>What kind of task?</h2>
      <div class="grid task-presets">
        ${rules.presets.map(
          (/** @type {any} */ one) => html`
            <button type="button" class="option big" onClick=${() => setName(one.name)}>
              <span>${one.name}</span> <small>${one.pool}</small>
            </button>`,
        )}
        ${!rules.presets.length && html`<p class="empty">The rules have no tasks. An organiser adds them on the desk.</p>`}
      </div>
    </section>`;
}

/**
 * Of two who were picked, the second is the patient or the rival where there is one, and else a helper.
 * @param {{rules: any, preset: any, picked: string[], onBack: () => void}} props
 */
function Terms({ rules, preset, picked, onBack }) {
  const [first, second] = [0, 1].map((place) => (picked[place] ? [{ character: picked[place] }] : []));
  const [team, setTeam] = useState(preset.asks_patient || preset.rival ? first : [...first, ...second]);
  const [rivals, setRivals] = useState(preset.rival && !preset.asks_patient ? second : []);
  const [patients, setPatients] = useState(preset.asks_patient ? second : []);
  const [clues, setClues] = useState("");
  const [difficulties, setDifficulties] = useState(rules.difficulties);
  const [terms, setTerms] = useState({
    title: "",
    target: preset.target?.least,
    feet: preset.asks_feet ? 30 : undefined,
    lead: 0,
    minutes: preset.minutes,
  });
  const [sight, setSight] = useState(preset.hidden ? "successes" : "bar");
  const method = useCell(lastMethod) ?? rules.method;
  const difficulty = difficulties[method];
  const bound = (/** @type {string} */ term) => ({
    value: terms[term],
    onChange: (/** @type {unknown} */ value) => setTerms({ ...terms, [term]: value }),
  });
  const lacking =
    (!team.length && preset.doer) ||
    (preset.rival?.needed && !rivals.length && preset.rival.name) ||
    (preset.asks_patient && !patients.length && "Patient");
  const patient = patients[0]?.character;
  const command = {
    do: "start_task",
    preset: preset.name,
    team,
    rivals,
    patient,
    method,
    difficulty,
    clues: cluesIn(clues),
    shown: sight !== "nothing",
    hidden: sight === "nothing" ? undefined : sight === "successes",
    ...terms,
  };
  const taken = [...team, ...rivals].map((party) => party.character);
  return html`
    <section class="page stack">
      <header class="spread nowrap">
        <div><h2>${preset.name}</h2><p class="muted">${preset.pool}</p></div>
        <button type="button" class="quiet" onClick=${onBack}>Another kind</button>
      </header>
      <div class="columns">
        <div class="stack">
          <${People} label=${preset.doer} people=${team} besides=${taken} onChange=${setTeam} />
          ${preset.rival && html`<${People} label="${preset.rival.name}${preset.rival.needed ? "" : ", if any"}" people=${rivals} besides=${taken} onChange=${setRivals} />`}
          ${preset.asks_patient && html`<${People} label="Patient" people=${patients} onChange=${setPatients} single />`}
          <${Labelled} label="Attempts are made by">
            <${Choice} label="Method" choices=${METHODS} value=${method} onPick=${(/** @type {string} */ one) => lastMethod.set(one)} />
          <//>
          ${preset.target && html`<${Stepper} label="Successes needed" least=${1} ...${bound("target")} />`}
          ${preset.asks_feet && html`<${NumberField} label="Height in feet" least=${1} ...${bound("feet")} />`}
          ${preset.lead_by && html`<${NumberField} label="Head start in yards" step=${preset.lead_by} ...${bound("lead")} />`}
          ${difficulty && html`<${Stepper} label="Difficulty" least=${1} value=${difficulty} onChange=${(/** @type {number} */ one) => setDifficulties({ ...difficulties, [method]: one })} />`}
        </div>
        <div class="stack">
          <${Field} label="Title (optional)" placeholder=${preset.name} ...${bound("title")} />
          <${Pace} minutes=${terms.minutes} onChange=${bound("minutes").onChange} />
          <${CluesField} value=${clues} onChange=${setClues} />
          <${Labelled} label="Their phones show">
            <${Choice} label="Their phones show" choices=${SIGHTS} value=${sight} onPick=${setSight} />
          <//>
        </div>
      </div>
      <${Act} class="primary big task-go" command=${command} disabled=${Boolean(lacking)}
        onDone=${(/** @type {any} */ { made }) => go(`/task/${made}`, { replace: true })}>
        ${lacking ? `Pick someone for “${lacking}”` : "Begin"}
      <//>
    </section>`;
}

/** @param {{label: string, people: Party[], onChange: (people: Party[]) => void, besides?: any[], single?: boolean}} props */
function People({ label, people, onChange, besides, single = false }) {
  const nameOf = useNames();
  return html`
    <${Labelled} label=${label}>
      <div class="row" role="group" aria-label=${label}>
        ${people.map(
          (party) => html`
            <button type="button" aria-pressed="true" aria-label="Remove ${nameOf(party)}"
              onClick=${() => onChange(people.filter((other) => other !== party))}>${nameOf(party)} ✕</button>`,
        )}
        ${
          !(single && people.length) &&
          html`<${PartyButton} title=${label} besides=${besides} sheetsOnly=${single}
            onPick=${(/** @type {Party} */ party) => onChange([...people, party])}>${people.length ? "Add…" : "Pick…"}<//>`
        }
      </div>
    <//>`;
}
