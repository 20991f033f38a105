// @ts-check
/** What someone may still do about the blow that has just landed, such as testing Fortitude. */

import { Option } from "./buttons.js";
import { remembered, useCell } from "./cell.js";
import { now } from "./connection.js";
import { html } from "./preact.js";
import { useNow } from "./time.js";
import { useView } from "./views.js";

/**
 * @typedef {{title: string, confirm: string, answers: import("./buttons.js").Offered[]}} Question
 * @typedef {{id: string, title: string, narrator: string, at: number, until: number | null,
 *   questions: Question[]}} Blow
 */

/** So that a long round doesn't pile them up. A character's Health tab has one for as long as it can be used. */
const SECONDS_ASKED = 120;

/** When each character's blow fell, if this device has let it pass. @type {import("./cell.js").Cell<Record<string, number>>} */
const passed = remembered("passed-blows", {}, "sessionStorage");

/**
 * Those that are still to be answered, the newest first.
 * @param {(Blow | null | undefined)[]} blows
 * @returns {Blow[]}
 */
export function useUnanswered(blows) {
  const skipped = useCell(passed);
  return useStillFresh(blows).filter(
    (blow) => skipped[blow.id] !== blow.at && now() < blow.at + SECONDS_ASKED,
  );
}

/** @param {(Blow | null | undefined)[]} blows @returns {Blow[]} */
export function useStillFresh(blows) {
  const time = useNow(5000);
  return blows
    .flatMap((blow) => (blow && time < (blow.until ?? Infinity) ? [blow] : []))
    .sort((a, b) => b.at - a.at);
}

/** For a view that holds one blow. @param {{topic: string}} props */
export function FreshBlows({ topic }) {
  return useUnanswered([useView(topic)]).map((blow) => html`<${FreshBlow} blow=${blow} />`);
}

/** @param {{blow: Blow, stays?: boolean}} props */
export function FreshBlow({ blow, stays = false }) {
  const pass = () => passed.set({ ...passed.value, [blow.id]: blow.at });
  return html`
    <div class="fresh-blow" role="group" aria-label=${blow.title}>
      <header>
        <b>${blow.title}</b>
        ${!stays && html`<button type="button" class="quiet" onClick=${pass}>Skip</button>`}
      </header>
      ${blow.questions.map(
        ({ title, confirm, answers }) => html`
          <div key=${title} role="group" aria-label=${title}>
            <small>${title}</small>
            ${answers.map((one) => html`<${Option} key=${one.label} option=${one} confirm=${confirm || undefined} />`)}
          </div>`,
      )}
    </div>`;
}
