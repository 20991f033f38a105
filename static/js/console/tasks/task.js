/** One task as it runs: each side's progress, a row of buttons for each worker, the clues and the story. */

import { act } from "../../lib/acting.js";
import { Act, Option } from "../../lib/buttons.js";
import { Opens, useDialog } from "../../lib/dialog.js";
import { html } from "../../lib/preact.js";
import { ProgressBar } from "../../lib/progress-bar.js";
import { useView } from "../../lib/views.js";
import { signed } from "../../lib/words.js";
import { showChallenge } from "../opening.js";
import { PartyButton } from "../parties.js";
import { Adjusting, Ending, OtherRoll, PoolDialog, TermsDialog } from "./task-dialogs.js";

/** @param {{path: string[]}} props */
export function TaskScreen({ path: [id] }) {
  const task = useView(`task/${id}`);
  if (task === null)
    return html`<p class="empty">That task was undone. <a href="#/tasks">See the others.</a></p>`;
  if (!task) return null;
  const opens = (/** @type {any} */ dialog, /** @type {string} */ label) =>
    html`<${Opens} label=${label} dialog=${dialog} task=${task} />`;
  const limit = task.most_attempts ? ` of ${task.most_attempts}` : "";
  const facts = [task.method_label, task.patient && `for ${task.patient}`, `${task.pace} an attempt`];
  return html`
    <section class="page stack task" key=${id}>
      <header class="spread">
        <div><h2>${task.title}</h2><p class="muted">${facts.filter(Boolean).join(" · ")}</p></div>
        ${!task.outcome && html`<div class="row">${opens(TermsDialog, "Terms and clues…")} ${opens(Ending, "End…")}</div>`}
      </header>
      <dl class="task-clock">
        <div><dt>Attempt</dt><dd>${task.turn}${limit}</dd></div>
        <div><dt>Story time</dt><dd>${task.time_spent}</dd></div>
        ${task.yards_ahead !== null && html`<div><dt>Lead</dt><dd>${task.yards_ahead} yards</dd></div>`}
      </dl>
      <div class="task-camps">${task.camps.map((/** @type {any} */ camp) => html`<${Camp} task=${task} camp=${camp} />`)}</div>
      <p class="${task.outcome ? "problem" : "notice"} lead" role="status">${task.news.join(" ")}</p>
      ${task.outcome ? html`<a class="button big primary" href="#/">Done</a>` : html`<${Circumstances} task=${task} />`}
      <div class="columns">
        ${task.clues.length > 0 && html`<${Clues} task=${task} />`}
        <div class="list">
          <h3>So far</h3>
          <ol class="log">${[...task.story].reverse().map((/** @type {string} */ sentence) => html`<li><p>${sentence}</p></li>`)}</ol>
        </div>
      </div>
    </section>`;
}

/** @param {{task: any, camp: any}} props */
function Camp({ task, camp }) {
  const join = (/** @type {object} */ entrant) =>
    act({ do: "join_task", task: task.id, camp: camp.camp, entrant });
  const phones = camp.shown ? `Phones show ${task.hidden ? "successes only" : "the bar"}` : "Not on phones";
  return html`
    <section class="panel stack" aria-label=${camp.name}>
      <header class="spread nowrap">
        <h3>${camp.name} ${camp.won && html`<span class="badge">Won</span>`}</h3>
        <p class="task-score"><b>${camp.successes}</b> of ${camp.target}</p>
      </header>
      <${ProgressBar} label="Successes" value=${camp.successes} of=${camp.target} />
      <p class="muted">${task.outcome ? "" : `Needs ${camp.needs}. `}${phones}.</p>
      ${camp.workers.map((/** @type {any} */ worker) => html`<${Worker} key=${worker.place} task=${task} worker=${worker} alone=${camp.workers.length === 1} />`)}
      ${
        !task.outcome &&
        html`
          <div class="row">
            <${Opens} class="quiet" label="Adjust…" dialog=${Adjusting} task=${task} camp=${camp} />
            <${PartyButton} class="quiet" title="Who joins in?" onPick=${join}>Add a helper…<//>
          </div>`
      }
    </section>`;
}

/** @param {{task: any, worker: any, alone: boolean}} props */
function Worker({ task, worker, alone }) {
  const [opens, dialog] = useDialog({ task, worker, alone });
  if (task.outcome) return html`<b>${worker.name}</b>`;
  const parts = [
    worker.rolled.map((/** @type {any} */ trait) => `${trait.name} ${trait.rating}`).join(" + "),
    worker.modifier && `${signed(worker.modifier)} dice`,
    ...worker.bonuses.map((/** @type {[string, number]} */ [reason, dice]) => `${reason} ${signed(dice)}`),
  ];
  const assumed = worker.traits
    .filter((/** @type {any} */ trait) => trait.assumed)
    .map((/** @type {any} */ trait) => `${trait.name} ${trait.rating}`);
  const waiting = worker.acted || Boolean(worker.throw);
  const byThrows = task.method === "throws";
  return html`
    <div class="list" role="group" aria-label=${worker.name}>
      <button type="button" class="line quiet" aria-haspopup="dialog" onClick=${opens(PoolDialog)}>
        <b>${worker.name}</b>
        <small>${parts.filter(Boolean).join(", ") || "No pool yet. Tap to choose."}${assumed.length > 0 && ` · Assumed: ${assumed.join(", ")}`}</small>
      </button>
      <div class="task-attempt">
        ${
          worker.throw
            ? html`<a class="button big primary" href="#/challenge/${worker.throw}">To the throw</a>`
            : html`<${Option} class="big primary" option=${worker.acted ? { ...worker.main, refusal: null, detail: "Done this turn" } : worker.main}
                disabled=${waiting} onDone=${showChallenge} />`
        }
        <${Option} option=${worker.forfeit} disabled=${waiting} brief />
        ${!byThrows && html`<button type="button" disabled=${waiting} aria-haspopup="dialog" onClick=${opens(OtherRoll)}>More…</button>`}
      </div>
      <span class="label">${byThrows ? "Or thrown with no retests" : "Or successes rolled by hand"}</span>
      <div class="task-counts">
        ${worker.counted.map((/** @type {any} */ option) => html`<${Option} option=${option} aria-label=${option.detail || null} disabled=${waiting} brief />`)}
      </div>
      ${dialog}
    </div>`;
}

/** @param {{task: any}} props */
function Circumstances({ task }) {
  const flipped = (/** @type {any} */ condition) =>
    task.conditions
      .filter((/** @type {any} */ one) => one.on !== (one === condition))
      .map((/** @type {any} */ one) => one.name);
  return html`
    <div class="row">
      ${task.conditions.map(
        (/** @type {any} */ one) => html`
          <${Act} aria-pressed=${one.on} command=${{ do: "set_terms", task: task.id, conditions: flipped(one) }}>${one.name} (${signed(one.dice)})<//>`,
      )}
      ${task.counts_days && html`<${Act} class="quiet" command=${{ do: "pass_days", task: task.id }}>A day passes idle<//>`}
    </div>`;
}

/** @param {{task: any}} props */
function Clues({ task }) {
  return html`
    <div class="list">
      <h3>Clues</h3>
      <ol class="log">
        ${task.clues.map((/** @type {string} */ clue, /** @type {number} */ place) =>
          place < task.freed
            ? html`<li><p>${clue}</p><span class="badge">Freed</span></li>`
            : html`<li><p class="muted">${clue}</p></li>`,
        )}
      </ol>
    </div>`;
}
