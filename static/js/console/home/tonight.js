/** What is going on, while nobody is picked. */

import { me } from "../../lib/connection.js";
import { Condition } from "../../lib/pips.js";
import { html } from "../../lib/preact.js";
import { Ago, Countdown } from "../../lib/time.js";
import { useView } from "../../lib/views.js";
import { Lines } from "../log.js";
import { Panels } from "../parts.js";

export function Tonight() {
  const night = useView("night");
  const here = Object.values(useView("cast") ?? {}).filter((one) => one.here);
  const latest = useView("latest");
  if (!night) return null;
  if (!night.open) {
    const next =
      me.role === "organiser"
        ? html`<a href="/desk/">Open one from the desk.</a>`
        : "An organiser opens one.";
    return html`<p class="empty">No night is open. ${next}</p>`;
  }
  return html`
    <p class="muted">${here.filter((one) => !one.off_stage).length} here. To start a challenge, tap the challenger and then the defender.</p>
    <${Troubled} cast=${here} />
    <${OpenChallenges} only=${(/** @type {any} */ challenge) => challenge.narrator} />
    <${Panels} at="Home" />
    <header class="spread"><h3>Recent</h3><a class="button quiet" href="#/log">Whole log</a></header>
    <${Lines} lines=${latest?.lines} plain />`;
}

/** @param {{cast: any[]}} props */
function Troubled({ cast }) {
  const dry = (/** @type {any} */ one) => one.vampire && one.blood === 0;
  const troubled = cast.filter(
    (one) => one.state !== "dead" && (one.state !== "up" || one.frenzy || dry(one)),
  );
  if (!troubled.length) return null;
  return html`
    <h3>Keep an eye on</h3>
    <div class="list">
      ${troubled.map(
        (one) => html`
          <a key=${one.id} class="button line" href="#/character/${one.id}/health">
            <b>${one.name}</b>
            <span class="row">
              <${Condition} of=${one} />
              ${dry(one) && html`<span class="badge alarm">no blood</span>`}
              ${one.dies_at && html`<${Countdown} until=${one.dies_at} />`}
            </span>
          </a>`,
      )}
    </div>`;
}

/** @param {{only?: (challenge: any) => boolean}} props */
export function OpenChallenges({ only = () => true }) {
  const open = Object.values(useView("open_challenges") ?? {}).filter(only);
  if (!open.length) return null;
  const mine = (/** @type {any} */ one) => Number(one.narrator === me.id);
  return html`
    <h3>Open challenges</h3>
    <div class="list">
      ${open
        .sort((a, b) => mine(b) - mine(a) || a.opened_at - b.opened_at)
        .map(
          (one) => html`
            <a key=${one.id} class="button line" href="#/challenge/${one.id}">
              <b>${one.title}</b>
              <small>${mine(one) ? "Yours" : `With ${one.narrator_name}`}, <${Ago} since=${one.opened_at} /></small>
            </a>`,
        )}
    </div>`;
}
