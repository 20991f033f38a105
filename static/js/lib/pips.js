/** Pools and wounds, drawn to be read at arm's length. Shape tells them apart, not colour alone. */

import { html } from "./preact.js";
import { capitalised } from "./words.js";

/** Past this many, pips can't be counted at a glance, and a bar says it better. */
const MOST_PIPS = 20;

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

/** @param {{of: {wounds: Record<string, number>, track: string[], bands?: string[]}}} props */
export function Track({ of: { wounds, track, bands = [] } }) {
  const taken = Object.entries(wounds).filter(([, count]) => count);
  const said =
    taken
      .map(([harm, count]) => `${count} ${harm}`)
      .reverse()
      .join(", ") || "none";
  return html`
    <span class="track" role="img" aria-label="Wounds: ${said}, of ${track.length} levels">
      ${track.map((mark, box) => html`<i class="${mark ? "full" : ""} ${bands[box] ?? ""}" title=${bands[box]}>${mark}</i>`)}
    </span>`;
}

/** @param {{of: any}} props Anything that holds the server's `vitals`. */
export function Health({ of }) {
  return html`
    <div class="pool">
      <span class="label" aria-hidden=${!of.band}>${of.band && of.state === "up" ? capitalised(of.band) : "Wounds"}</span>
      <b aria-hidden="true">${Object.values(of.wounds).reduce((sum, count) => sum + count)}</b>
      <${Track} of=${of} />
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
    ${of.state !== "up" && html`<span class="badge alarm">${of.steadied ? "steadied" : of.state}</span>`}
    ${of.frenzy && html`<span class="badge alarm">${of.frenzy} frenzy</span>`}`;
}
