/** One challenge, at the step that it has reached. */

import { Option } from "../lib/buttons.js";
import { Dialog, useDialog } from "../lib/dialog.js";
import { Stepper } from "../lib/inputs.js";
import { Pips } from "../lib/pips.js";
import { html } from "../lib/preact.js";
import { shortened } from "../lib/words.js";
import { CallingNegative, Shaping } from "../traits/bidding.js";
import { useDraft } from "./drafts.js";

const LINES_SHOWN = 3;
const QUESTIONS = {
  give_in: "You lose this challenge.",
  burn_own_virtue: "You resist, and the dot is gone for good.",
};

/** @param {{lines: string[]}} props */
export function Lines({ lines }) {
  return html`<ol class="lines" aria-label="So far">${lines.slice(-LINES_SHOWN).map((line) => html`<li>${line}</li>`)}</ol>`;
}

/**
 * @param {any} one
 * @returns {[string, string]} Where it stands, and what happens next.
 */
function standing(one) {
  const leads = { me: "You lead.", rival: `${one.rival} leads.` }[one.leader];
  if (one.stage === "narrator") {
    if (one.called) return ["A narrator has been called.", "The challenge waits at this step."];
    return [leads ?? "With a narrator.", `${one.narrator} is running this. Tell them your calls.`];
  }
  if (one.stage === "call")
    return [leads, one.mine_to_answer ? "Retest, or accept." : "They may retest, or accept."];
  if (one.stage === "cancel") {
    return one.mine_to_answer
      ? ["Cancel their retest?", "If you do, you still lead."]
      : ["They may cancel.", "The leader is always asked."];
  }
  if (one.by_hand)
    return one.picked
      ? ["Waiting for them.", "They must confirm it."]
      : ["Throw by hand.", "Then say who won."];
  if (!one.mine_to_answer) return ["Sealed.", "It is shown once every sign is in."];
  return [
    one.retest ? "A retest: pick your sign." : "Pick your sign.",
    one.narrator ? `${one.narrator} asks for your throw.` : "",
  ];
}

/** @param {{one: any, status: any, others: any}} props */
export function Playing({ one, status, others }) {
  const [declare, setDeclare] = useDraft(`declare ${one.id}`, null);
  const short = (/** @type {string} */ text) => shortened(text, [one.rival, status.name]);
  const [headline, next] = standing(one).map(short);
  const lines = one.lines.map(short);
  const { own, bid } = one;
  const [opens, dialog] = useDialog({ total: own.number, declare, onChange: setDeclare, bid });
  const small = (/** @type {any} */ option) =>
    html`<${Option} key=${option.label} class="quiet" option=${option} confirm=${QUESTIONS[option.command.do]} />`;
  return html`
    <section class="pinned">
      <div class="reading">
        <p><span class="muted">${one.title}</span> ${one.what ? `“${one.what}”` : html`<span class="muted">· ${one.rival}</span>`}</p>
        <div class="own panel">
          <span>${own.tests} <b>${own.number}</b>${declare !== null && html`<small> calling ${declare}</small>`}</span>
          <span>Willpower <b>${status.willpower}</b></span>
          <span>Blood <b>${status.blood}</b></span>
          ${own.skills.map((/** @type {any} */ skill) => skill.rating > 0 && html`<span>${skill.name} <${Pips} kind="dots" label=${skill.name} value=${skill.left} of=${skill.rating} /></span>`)}
          ${bid && html`<span>At risk <b>${bid.at_risk || "nothing"}</b></span>`}
          ${one.lost && html`<span>Lost <b>${one.lost}</b></span>`}
          ${bid?.marks.map((/** @type {string} */ mark) => html`<b>${mark}</b>`)}
        </div>
        <div class="row minor">
          ${bid?.negatives.length > 0 && html`<button type="button" class="quiet" aria-haspopup="dialog" onClick=${opens(CallingNegative, { title: "Call a negative trait" })}>Call a negative</button>`}
          ${bid?.choices.length > 0 && html`<button type="button" class="quiet" aria-haspopup="dialog" onClick=${opens(Shaping, { title: "Your bid" })}>Change bid</button>`}
          ${one.leave.map(small)}
          ${one.aids.map(small)}
          ${own.may_declare && one.throws.length > 0 && html`<button type="button" class="quiet" aria-haspopup="dialog" onClick=${opens(Declaring)}>Declare low</button>`}
        </div>
        ${others}
      </div>
      <footer key=${`${one.prompt} ${one.stage} ${one.mine_to_answer}`}>
        <${Lines} lines=${lines.at(-1) === headline ? lines.slice(0, -1) : lines} />
        <div role="status">
          <h2>${headline}</h2><p class="muted centred">${next}</p>
          ${one.bomb && one.stage === "throw" && html`<p class="bomb centred">${short(one.rival)} may throw the Bomb. Only Scissors beats it.</p>`}
        </div>
        ${
          one.throws.length > 0 &&
          html`
            <div class="even signs">
              ${one.throws.map((/** @type {any} */ option) => html`<${Option} class="big" option=${option} adding=${{ declare }} aria-pressed=${one.picked ? option.command.result === one.picked : null} brief />`)}
            </div>`
        }
        ${one.calls.length > 0 && html`<div class="retests">${one.calls.map((/** @type {any} */ option) => html`<${Option} option=${option} />`)}</div>`}
        ${one.decline && html`<${Option} class="primary" option=${one.decline} />`}
      </footer>
    </section>
    ${dialog}`;
}

/** @param {{total: number, declare: number | null, onChange: (declare: number | null) => void, onClose: () => void}} props */
function Declaring({ total, declare, onChange, onClose }) {
  return html`
    <${Dialog} title="Declare low" onClose=${onClose}>
      <p class="muted">On a tie, this number is compared in place of your total. Your rival is told only who leads.</p>
      <${Stepper} label="Call" value=${declare ?? total} most=${total}
        onChange=${(/** @type {number} */ number) => onChange(number < total ? number : null)} />
    <//>`;
}
