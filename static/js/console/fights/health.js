/** A character's health: how they stand, healing and care, damage, and drugs. */

import { Option } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { FreshBlow, useStillFresh } from "../../lib/fresh-blows.js";
import { Choice, Stepper } from "../../lib/inputs.js";
import { Vitals } from "../../lib/pips.js";
import { html, useState } from "../../lib/preact.js";
import { Countdown, duration } from "../../lib/time.js";
import { useView } from "../../lib/views.js";
import { Effect } from "../effect.js";
import { FrenzyButton } from "./frenzy.js";

const STATES = {
  incapacitated: "Incapacitated: can only heal, or ignore wounds for a turn with Willpower.",
  unconscious: "Unconscious.",
  torpor: "In torpor: aware, but unable to act.",
  staked: "Staked: in torpor until someone pulls it out.",
  dead: "Dead. If that is a mistake, undo it, or use Adjust on the Tonight tab.",
};

/** @param {{id: string}} props */
export function Health({ id }) {
  const health = useView(`health/${id}`);
  const [picked, setHarm] = useState(null);
  const [fresh] = useStillFresh([useView("fresh_blows")?.[id]]);
  if (!health) return null;
  const harm = picked ?? health.usual_harm;
  const buttons = (/** @type {any[]} */ options) =>
    options.map((option) => html`<${Option} key=${option.label} option=${option} />`);
  return html`
    <div class="columns">
      <div class="stack">
        <div><${Vitals} of=${health} /></div>
        <${Standing} health=${health} />
        ${fresh && html`<${FreshBlow} blow=${fresh} stays />`}
        ${health.steps_lost > 0 && html`<p class="muted">Hit in the legs. Steps left for the scene: ${health.steps}.</p>`}
        <div class="grid two"><${FrenzyButton} id=${id} anyone />${buttons([...health.care, ...health.healing, ...health.treatment])}</div>
        ${health.drugs.map((/** @type {any} */ drug) => html`<${Effect} key=${drug.name} effect=${{ span: "night", ...drug }} more="taints ${drug.tainted} blood" />`)}
      </div>
      <div class="stack">
        <h3>Deal damage</h3>
        <${Choice} label="Kind of damage" choices=${Object.keys(health.damage)} value=${harm} onPick=${setHarm} />
        <div class="grid three">${buttons(health.damage[harm])}</div>
        <${Dosing} health=${health} />
      </div>
    </div>`;
}

/** @param {{health: any}} props */
function Standing({ health: { state, death_clock: clock, wakes_at } }) {
  if (state === "up") return null;
  if (!clock)
    return html`<p class="problem">${STATES[state]} ${wakes_at && html`Wakes in <${Countdown} until=${wakes_at} />.`}</p>`;
  if (clock.ends_at)
    return html`<p class="problem health-clock">Dying. Without care, dead in <b><${Countdown} until=${clock.ends_at} /></b></p>`;
  if (clock.held)
    return html`<p class="problem health-clock">Dying. The clock waits for your answer, above.</p>`;
  if (clock.seconds_left !== null)
    return html`<p class="problem health-clock">Dying. While rounds are fought, the clock waits at <b>${duration(clock.seconds_left)}</b></p>`;
  return html`<p class="notice">Steadied, and will live unless wounded again.</p>`;
}

/** @param {{health: any}} props */
function Dosing({ health }) {
  const [blood, setBlood] = useState(1);
  return html`
    <div class="stack">
      <h3>Give a drug</h3>
      <${Stepper} label="Tainted blood per dose" value=${blood} least=${1} onChange=${setBlood} />
      <div class="grid">
        ${health.doses.map((/** @type {any} */ { name, ways }) =>
          ways.length > 1
            ? html`<${Opens} label="${name}…" dialog=${Spreading} name=${name} ways=${ways} blood=${blood} />`
            : html`<${Option} option=${ways[0]} adding=${{ blood }} />`,
        )}
      </div>
    </div>`;
}

/** @param {{name: string, ways: any[], blood: number, onClose: () => void}} props */
function Spreading({ name, ways, blood, onClose }) {
  return html`
    <${Dialog} title="${name}: what suffers most?" onClose=${onClose}>
      ${ways.map((option) => html`<${Option} option=${option} adding=${{ blood }} onDone=${onClose} brief />`)}
    <//>`;
}
