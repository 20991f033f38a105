// @ts-check
/** After the laptop has slept, every screen asks what became of whoever was dying. */

import { Option } from "../lib/buttons.js";
import { html } from "../lib/preact.js";
import { duration } from "../lib/time.js";
import { useView } from "../lib/views.js";

/** @typedef {{id: string, name: string, seconds_left: number, answers: {label: string}[]}} Held */

/** @param {{held: Held}} props */
function Question({ held }) {
  return html`
    <div class="phones-waiting" role="group" aria-label=${`What became of ${held.name}?`}>
      <p>
        <b>What became of ${held.name}?</b><br />
        <small>Had ${duration(held.seconds_left)} left when the laptop stopped.</small>
      </p>
      <div class="row nowrap">${held.answers.map((one) => html`<${Option} key=${one.label} option=${one} />`)}</div>
    </div>`;
}

function Questions() {
  /** @type {Held[]} */
  const waiting = Object.values(useView("held_clocks") ?? {});
  return (
    waiting.length > 0 &&
    html`<div class="phones-help" role="alert">${waiting.map((held) => html`<${Question} key=${held.id} held=${held} />`)}</div>`
  );
}

export const heldClocks = { Strip: Questions };
