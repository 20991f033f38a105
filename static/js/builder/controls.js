// @ts-check
/** The kinds of control that a step of the builder is made of. `larp/web/builder/steps.py` says which. */

import { Choice, Field, LongField, OtherField, Stepper } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";

/**
 * @typedef {object} Control
 * @property {keyof typeof KINDS} kind
 * @property {string} field
 * @property {string | null} key
 * @property {string} label
 * @property {string[]} words
 * @property {string} other
 * @property {number} start
 * @property {number} most
 *
 * @typedef {{control: Control, value: any, offered: string[], onChange: (value: any) => void}} Props
 */

const MOST_LETTERS = 60;

/** @param {string} one @param {string} other */
export function sameWord(one, other) {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

/** @param {Props} props */
function Text({ control: { label, words, most }, value = "", onChange }) {
  return html`
    <${Field} label=${label} value=${value} maxlength=${most} autocomplete="off" onChange=${onChange} />
    ${words.length > 0 && html`<${Choice} label="Those in the book" choices=${words} value=${value} onPick=${onChange} />`}`;
}

/** @param {Props} props */
function Story({ control: { label, most }, value, onChange }) {
  return html`<${LongField} label=${label} value=${value} maxlength=${most} onChange=${onChange} />`;
}

/** @param {Props} props */
function OneOf({ control: { label, words }, value, onChange }) {
  return html`<h3>${label}</h3><${Choice} label=${label} choices=${words} value=${value ?? words[0]} onPick=${onChange} />`;
}

/** @param {Props} props */
function Figure({ control: { label, start, most }, value = 0, onChange }) {
  return html`
    <${Stepper} label=${label} value=${start + value} least=${start} most=${start + most}
      onChange=${(/** @type {number} */ figure) => onChange(figure - start)} />`;
}

/**
 * Every word keeps its place, so that nothing moves under a finger. Those that were typed come last.
 * @param {Props} props
 */
function Words({ control: { label, words, other, most }, value, offered, onChange }) {
  const [typed, setTyped] = useState("");
  const counts = new Map(Object.entries(/** @type {Record<string, number>} */ (value)));
  const own = other ? [...counts.keys()].filter((word) => word && !offered.includes(word)) : [];

  /** @param {string} word @param {number} by */
  function move(word, by) {
    const times = Math.min(most, (counts.get(word) ?? 0) + by);
    if (times > 0) counts.set(word, times);
    else counts.delete(word);
    onChange(Object.fromEntries(counts));
  }

  /**
   * Also on leaving the box, or a word typed just before Next would be lost.
   * @param {Event} event
   */
  function add(event) {
    event.preventDefault();
    if (typed.trim()) move([...offered, ...own].find((word) => sameWord(word, typed)) ?? typed.trim(), 1);
    setTyped("");
  }

  return html`
    ${label && html`<h3>${label}</h3>`}
    <div class="words">
      ${[...words, ...own].map(
        (word) => html`
          <div key=${word} class=${counts.has(word) ? "taken" : ""}>
            <button type="button" onClick=${() => move(word, 1)}><span>${word}</span> <b>${counts.get(word)}</b></button>
            <button type="button" aria-label="Less ${word}" disabled=${!counts.has(word)} onClick=${() => move(word, -1)}>−</button>
          </div>`,
      )}
    </div>
    ${
      other &&
      html`
        <form class="row nowrap" aria-label=${other} onSubmit=${add}>
          <${OtherField} label=${other} value=${typed} maxlength=${MOST_LETTERS} onChange=${setTyped} onBlur=${add} />
          <button disabled=${!typed.trim()}>Add</button>
        </form>`
    }`;
}

export const KINDS = { text: Text, story: Story, choice: OneOf, number: Figure, words: Words };
