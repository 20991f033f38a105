// @ts-check
/** The character builder: one step at a time, with what is left to spend always in view. */

import { html, render, useEffect, useState } from "../lib/preact.js";
import { KINDS } from "./controls.js";
import { root, useDraft } from "./draft.js";

/**
 * @typedef {ReturnType<typeof useDraft>} Draft
 * @typedef {import("./draft.js").Guide} Guide
 */

const LAST = {
  title: "Send it to staff",
  advice: "They approve it, or send it back with a note.",
  controls: [],
};

/** The step is in the address, so that the phone's own Back goes back a step. */
function useStep() {
  const read = () => Math.max(1, Number.parseInt(location.hash.slice(1), 10) || 1);
  const [step, setStep] = useState(read);
  useEffect(() => {
    addEventListener("hashchange", () => {
      setStep(read());
      scrollTo(0, 0);
    });
  }, []);
  return step;
}

function Builder() {
  const draft = useDraft();
  const wanted = useStep();
  const { guide, problem } = draft;
  const trouble = problem && html`<p class="problem" role="alert">${problem}</p>`;
  if (!guide) return trouble;

  const steps = [...guide.steps, { ...LAST, allowances: [] }];
  const number = Math.min(wanted, steps.length);
  const step = steps[number - 1];
  const isLast = number === steps.length;
  return html`
    <main class="page stack" key=${number}>
      <select aria-label="Step" value=${number} onChange=${(/** @type {any} */ event) => location.assign(`#${event.target.value}`)}>
        ${steps.map(({ title }, place) => html`<option value=${place + 1}>Step ${place + 1} of ${steps.length}: ${title}</option>`)}
      </select>
      ${root.dataset.answer && html`<p class="problem">Staff sent it back: ${root.dataset.answer}</p>`}
      <h1>${step.title}</h1>
      <p class="muted">${step.advice}</p>
      ${isLast ? html`<${Summary} guide=${guide} draft=${draft} />` : html`<${Controls} step=${step} draft=${draft} />`}
    </main>
    <footer>
      <div class="page list">
        ${trouble}
        ${!isLast && html`<${Hints} hints=${guide.hints.filter((hint) => step.controls.some(({ field }) => field === hint.field))} draft=${draft} />`}
        <${Left} guide=${guide} shown=${step.allowances} />
        <div class="grid two">
          ${number > 1 ? html`<a class="button" href="#${number - 1}">Back</a>` : html`<span />`}
          ${!isLast && html`<a class="button primary" href="#${number + 1}">Next</a>`}
        </div>
      </div>
    </footer>`;
}

/** @param {{step: import("./draft.js").Step, draft: Draft}} props */
function Controls({ step, draft: { choices, change } }) {
  return step.controls.map((control) => {
    const { kind, field, key } = control;
    const held = choices[field];
    return html`
      <${KINDS[kind]} key="${field}/${key ?? control.label}" control=${control}
        value=${key === null ? held : Object.hasOwn(held, key) ? held[key] : undefined}
        offered=${step.controls.flatMap((other) => (other.field === field ? other.words : []))}
        onChange=${(/** @type {unknown} */ value) => change(field, key === null ? value : { ...held, [key]: value })} />`;
  });
}

/** @param {{hints: import("./draft.js").Hint[], draft: Draft}} props */
function Hints({ hints, draft }) {
  return hints.map(
    (hint) => html`
      <p class="notice spread nowrap">The book has no “${hint.typed}”.
        <button type="button" onClick=${() => draft.respell(hint)}>Use ${hint.meant}</button></p>`,
  );
}

/** @param {{guide: Guide, shown: string[]}} props */
function Left({ guide, shown }) {
  return html`
    <dl class="left" aria-label="Left to spend" aria-live="polite">
      ${shown.map((key) => guide.allowances[key]).map(({ label, left, given }) => html`<div><dt>${label}</dt> <dd><b>${left}</b> of ${given} left</dd></div>`)}
      <div class=${guide.overspent ? "over" : ""}>
        <dt>Free points</dt> <dd><b>${guide.free_left.replace("-", "")}</b> ${guide.overspent ? "too many" : "left"}</dd>
      </div>
    </dl>`;
}

/** @param {{guide: Guide, draft: Draft}} props */
function Summary({ guide, draft }) {
  const { faults, unspent, bought, hints } = guide;
  return html`
    ${faults.map((fault) => html`<p class="problem">${fault}</p>`)}
    ${faults.length > 0 && html`<p>You can still send it, and staff may allow it.</p>`}
    ${unspent.length > 0 && html`<p class="notice">Not yet spent: ${unspent.join(", ")}.</p>`}
    ${faults.length + unspent.length === 0 && html`<p class="notice">Everything is spent, and nothing is over.</p>`}
    <${Hints} hints=${hints} draft=${draft} />
    ${bought.length > 0 && html`<h3>Bought with free points</h3>`}
    <ul class="log">${bought.map(({ label, price }) => html`<li><p>${label}</p> <b>${price}</b></li>`)}</ul>
    <button type="button" class="primary big" onClick=${draft.send}>Send to staff</button>
    <div dangerouslySetInnerHTML=${{ __html: guide.sheet }} />`;
}

render(html`<${Builder} />`, root);
