/** A power being thrown for: its tools on the challenge screen, and a whole room on one screen. */

import { Act } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Gone } from "../notes.js";
import { About } from "./about.js";
import { Reading } from "./reading.js";
import { WordsForm } from "./words.js";

/** A result is the user's, and is labelled as the target's. */
const RESULTS = { win: "Lost", tie: "Tie", lose: "Won" };
const SUCCESSES = [1, 2, 3, 4, 5, 6, 8, 10];

/** @param {any} challenge */
const useThrown = (challenge) => useView(challenge.purpose === "power" && `power_challenge/${challenge.id}`);

/** Whether a closed challenge has answers to read out, or words to ask for. @param {any} challenge */
export function useMoreOfPower(challenge) {
  const thrown = useThrown(challenge);
  return Boolean(thrown?.reading || thrown?.left.length);
}

/** @param {{challenge: any}} props */
export function PowerTools({ challenge }) {
  const thrown = useThrown(challenge);
  if (challenge.purpose === "sight")
    return html`<a class="button" href="#/sight/${challenge.sides[1].id}">Who else can see?</a>`;
  if (!thrown) return null;
  const label = challenge.waiting === "closed" ? "About the power…" : `Successes: ${thrown.successes}`;
  return html`
    ${thrown.reading && html`<${Reading} of=${thrown.reading} />`}
    ${thrown.left.map((/** @type {any} */ effect) => html`<${Left} key=${effect.id} effect=${effect} />`)}
    <${Opens} label=${label} dialog=${Granting} challenge=${challenge} thrown=${thrown} />
    ${thrown.room && html`<a class="button" href="#/room/${thrown.room}">The whole room</a>`}`;
}

/** Its words are asked for once it has worked, so that a lost throw wastes no typing. @param {{effect: any}} props */
function Left({ effect }) {
  const saved = effect.words || effect.trigger || effect.face;
  return html`
    <div class="powers-left panel list">
      <${WordsForm} effect=${effect} />
      ${saved && html`<small role="status">Saved on ${effect.bearer_name}'s ${effect.name}.</small>`}
    </div>`;
}

/** @param {{challenge: any, thrown: any, onClose: () => void}} props */
function Granting({ challenge, thrown, onClose }) {
  const grant = { do: "grant_successes", challenge: challenge.id, prompt: challenge.prompt };
  const button = (/** @type {number} */ successes) =>
    html`<${Act} aria-pressed=${successes === thrown.successes} command=${{ ...grant, successes }} onDone=${onClose}>${successes}<//>`;
  return html`
    <${Dialog} title=${thrown.power.name} onClose=${onClose}>
      <${About} power=${thrown.power} />
      ${
        challenge.waiting !== "closed" &&
        html`<div class="list">
          <span class="label">Successes, if won</span>
          <div class="powers-numbers" role="group" aria-label="Successes">${SUCCESSES.map(button)}</div>
        </div>`
      }
    <//>`;
}

/** @param {{path: string[]}} props */
export function RoomScreen({ path: [id] }) {
  const room = useView(`room/${id}`);
  if (room === null) return html`<${Gone}>That power was undone.<//>`;
  if (!room) return null;
  const left = room.call_off.concerns;
  return html`
    <section class="page stack powers-room">
      <header class="list">
        <h2>${room.user} <span class="muted">uses</span> ${room.power}</h2>
        <p class="muted">${room.effect} Say how each target threw, or tap a name for retests.</p>
      </header>
      <div class="list">
        ${room.targets.map((/** @type {any} */ target) => html`<${Target} key=${target.id} target=${target} />`)}
        ${room.passed_over.map((/** @type {string} */ why) => html`<p class="notice">${why}</p>`)}
        ${left > 0 && html`<${ForAll} class="quiet" ...${room.call_off} label="Call off the rest" who="unsettled" />`}
      </div>
      <footer class="grid two">
        ${
          left
            ? html`
              <${ForAll} class="big" ...${room.relent} label="The rest relent" who="yet to throw" />
              <${ForAll} class="big primary" ...${room.accept} label="Accept all" who="thrown" />`
            : html`<p role="status">All are settled.</p><a class="button big primary" href="#/">Done</a>`
        }
      </footer>
    </section>`;
}

/** @param {{command: any, concerns: number, label: string, who: string, class: string}} props */
function ForAll({ command, concerns, label, who, class: look }) {
  return html`
    <${Act} class="option ${look}" command=${command} disabled=${!concerns}>
      <span>${label}</span> <small>${concerns} ${who}</small>
    <//>`;
}

/** @param {any} target */
function standing({ waiting, leader, thrown }) {
  if (waiting === "throw") return thrown ? "Throw again" : "To throw";
  if (waiting === "call") return leader === "challenger" ? "Behind: may retest" : "Leads";
  return { challenger: "✓ Affected", defender: "✕ Resisted" }[leader] ?? "Called off";
}

/** @param {{target: any}} props */
function Target({ target }) {
  const stands = target.waiting !== "throw" && { challenger: "win", defender: "lose" }[target.leader];
  return html`
    <div class="powers-target" role="group" aria-label=${target.name}>
      <a class="button option" href="#/challenge/${target.id}"><span>${target.name}</span> <small>${standing(target)}</small></a>
      ${Object.entries(RESULTS).map(
        ([result, label]) => html`
          <${Act} command=${{ ...target.throw, result }} disabled=${!target.throw} aria-pressed=${result === stands}>${label}<//>`,
      )}
    </div>`;
}
