/** Pools and wounds, drawn to be read at arm's length. Shape tells them apart, not colour alone. */

import { html } from "./preact.js";

/** Past this many, pips can't be counted at a glance, and a bar says it better. */
const MOST_PIPS = 20;
const WOUND_MARKS = { aggravated: "✱", lethal: "✕", bashing: "╱" };

/** @param {{kind: "blood" | "willpower" | "dots", label: string, value: number, of: number}} props */
export function Pips({ kind, label, value, of }) {
  const most = Math.max(value, of);
  const drawn =
    most > MOST_PIPS
      ? html`<b class="bar"><b style=${{ width: `${(100 * value) / most}%` }} /></b>`
      : Array.from({ length: most }, (_, index) => html`<i class=${index < value ? "full" : ""} />`);
  return html`<span class="pips ${kind}" role="img" aria-label="${label} ${value} of ${of}">${drawn}</span>`;
}

/** @param {{kind: "blood" | "willpower" | "dots", label: string, value: number, of: number}} props */
export function Pool(props) {
  return html`
    <div class="pool">
      <span class="label" aria-hidden="true">${props.label}</span>
      <b aria-hidden="true">${props.value}</b>
      <${Pips} ...${props} />
    </div>`;
}

/** @param {{wounds: Record<string, number>, levels: number}} props */
export function Track({ wounds, levels }) {
  const taken = Object.entries(WOUND_MARKS).filter(([harm]) => wounds[harm]);
  const marks = taken.flatMap(([harm, mark]) => Array(wounds[harm]).fill(mark));
  const said = taken.map(([harm]) => `${wounds[harm]} ${harm}`).join(", ") || "none";
  return html`
    <span class="track" role="img" aria-label="Wounds: ${said}, of ${levels} levels">
      ${Array.from({ length: Math.max(levels, marks.length) }, (_, index) => html`<i class=${marks[index] ? "full" : ""}>${marks[index]}</i>`)}
    </span>`;
}

/** @param {{of: any}} props Anything that holds the server's `vitals`. */
export function Health({ of }) {
  const { bashing, lethal, aggravated } = of.wounds;
  return html`
    <div class="pool">
      <span class="label" aria-hidden="true">Wounds</span>
      <b aria-hidden="true">${bashing + lethal + aggravated}</b>
      <${Track} wounds=${of.wounds} levels=${of.health_levels} />
    </div>`;
}

/** @param {{of: any}} props */
export function Vitals({ of }) {
  return html`
    <${Pool} kind="blood" label="Blood" value=${of.blood} of=${of.blood_pool} />
    <${Pool} kind="willpower" label="Willpower" value=${of.willpower} of=${of.most_willpower} />
    <${Health} of=${of} />`;
}

/** @param {{of: any}} props */
export function Condition({ of }) {
  return html`
    ${of.state !== "up" && html`<span class="badge alarm">${of.state}</span>`}
    ${of.frenzy && html`<span class="badge alarm">${of.frenzy} frenzy</span>`}`;
}
