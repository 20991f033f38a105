/** Ways to choose, and to type where there is no other. */

import { html } from "./preact.js";
import { capitalised } from "./words.js";

/**
 * One of a few. A choice is its own label, or a pair of value and label.
 * @template T
 * @param {{label: string, choices: (T | [T, string])[], value: T | undefined, onPick: (value: T) => void}} props
 */
export function Choice({ label, choices, value, onPick }) {
  return html`
    <div class="row" role="group" aria-label=${label}>
      ${choices.map((choice) => {
        const [one, name] = Array.isArray(choice) ? choice : [choice, capitalised(String(choice))];
        return html`<button type="button" class="chip" aria-pressed=${one === value} onClick=${() => onPick(one)}>${name}</button>`;
      })}
    </div>`;
}

/** @param {{on: boolean, onChange: (on: boolean) => void, children?: any}} props */
export function Toggle({ on, onChange, children }) {
  return html`<button type="button" class="chip" aria-pressed=${on} onClick=${() => onChange(!on)}>${children}</button>`;
}

/** @param {{label: string, value: number, least?: number, most?: number, onChange: (value: number) => void}} props */
export function Stepper({ label, value, least = 0, most = 999, onChange }) {
  return html`
    <div class="stepper" role="group" aria-label=${label}>
      <span>${label}</span>
      <button type="button" data-repeats aria-label="Less ${label}" disabled=${value <= least} onClick=${() => onChange(value - 1)}>−</button>
      <output>${value}</output>
      <button type="button" data-repeats aria-label="More ${label}" disabled=${value >= most} onClick=${() => onChange(value + 1)}>+</button>
    </div>`;
}

/** @param {{label: string, value: string, onChange: (value: string) => void, [attribute: string]: any}} props */
export function Field({ label, value, onChange, ...rest }) {
  return html`
    <label class="field">
      <span>${label}</span>
      <input maxlength="200" ...${rest} value=${value} onInput=${typing(onChange)} />
    </label>`;
}

/** @param {{label: string, value: string, onChange: (value: string) => void, [attribute: string]: any}} props */
export function Search({ label, value, onChange, ...rest }) {
  return html`
    <input type="search" class="grow" aria-label=${label} placeholder=${label} autocomplete="off" autocapitalize="off"
      spellcheck=${false} ...${rest} value=${value} onInput=${typing(onChange)} />`;
}

/** @param {{label: string, value: string, onChange: (value: string) => void, [attribute: string]: any}} props */
export function LongField({ label, value, onChange, ...rest }) {
  return html`
    <label class="field">
      <span>${label}</span>
      <textarea rows="3" ...${rest} value=${value} onInput=${typing(onChange)} />
    </label>`;
}

/**
 * A line to type on beside its button, for what the buttons above it don't offer.
 * @param {{label: string, value: string, onChange: (value: string) => void, [attribute: string]: any}} props
 */
export function OtherField({ label, value, onChange, ...rest }) {
  return html`<input class="grow" aria-label=${label} placeholder=${label} maxlength="200" ...${rest} value=${value} onInput=${typing(onChange)} />`;
}

/** @param {(value: string) => void} onChange */
function typing(onChange) {
  return (/** @type {any} */ event) => onChange(event.target.value);
}
