/** The challenge: two sides and their calls, who leads, and the three results. Nothing moves between throws. */

import { Act, Option } from "../../lib/buttons.js";
import { useCell } from "../../lib/cell.js";
import { me } from "../../lib/connection.js";
import { Opens } from "../../lib/dialog.js";
import { discreet } from "../../lib/discreet.js";
import { Toggle } from "../../lib/inputs.js";
import { html, useEffect, useRef } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { useView } from "../../lib/views.js";
import { shortened } from "../../lib/words.js";
import { Gone, Outcome } from "../notes.js";
import { Panels } from "../parts.js";
import { Aftermath } from "./aftermath.js";
import { Briefing, Mob } from "./briefing.js";
import { Aim, Damage, Declaring, Ruling, Signs } from "./dialogs.js";
import { leaderOf, verdictOf } from "./result.js";
import { namesIn, Side } from "./side.js";

/** @param {{path: string[]}} props */
export function ChallengeScreen({ path: [id] }) {
  const challenge = useView(`challenge/${id}`);
  const hidden = useCell(discreet);
  const seen = useRef(null);
  // Undoing a challenge that was opened by mistake leads back to where it was opened.
  useEffect(() => {
    if (challenge) seen.current = challenge;
    else if (challenge === null && seen.current?.id === id) {
      go(seen.current.fight ? `/fight/${seen.current.fight}` : "/", { replace: true });
    }
  }, [challenge]);
  if (challenge === null) return html`<${Gone}>That challenge was undone.<//>`;
  if (!challenge) return null;
  const closed = challenge.waiting === "closed";
  const [headline, next] = standing(challenge, hidden).map((words) => shortened(words, namesIn(challenge)));
  return html`
    <section class="challenge" key=${id} data-prompt=${challenge.prompt}>
      <div class="table">
        <div class="sides">
          ${challenge.sides.map((/** @type {any} */ side) => html`<${Side} side=${side} challenge=${challenge} hidden=${hidden} />`)}
        </div>
        <aside class="stack">
          <h2>${shortened(challenge.title, namesIn(challenge))}</h2>
          <div class="list ${hidden ? "veiled" : ""}">
            <${Outcome} sentences=${challenge.passed_over} />
            <${Briefing} challenge=${challenge} />
          </div>
          <${Mob} challenge=${challenge} />
          <div class="row">
            <${Toggle} on=${hidden} onChange=${(/** @type {boolean} */ on) => discreet.set(on)}>Hide totals<//>
            ${!closed && html`<${Tools} challenge=${challenge} hidden=${hidden} />`}
            <${Panels} at="Challenge" challenge=${challenge} />
          </div>
          ${
            !hidden &&
            html`<ol class="story" reversed>
              ${challenge.story
                .slice(1)
                .reverse()
                .map((/** @type {string} */ sentence) => html`<li>${sentence}</li>`)}
            </ol>`
          }
        </aside>
      </div>
      <footer>
        <p class="standing one-line" role="status"><b>${headline}</b>${next && html` <span>${next}</span>`}</p>
        ${closed ? html`<${Aftermath} challenge=${challenge} />` : html`<${Results} challenge=${challenge} />`}
      </footer>
    </section>`;
}

/**
 * @param {any} challenge
 * @param {boolean} hidden
 * @returns {string[]} Where it stands, and what happens next.
 */
function standing(challenge, hidden) {
  const { sides, waiting, story, thrown, warnings } = challenge;
  if (waiting === "closed") return [verdictOf(challenge)];
  if (waiting === "throw") {
    if (warnings.length) return [thrown ? "Throw again." : "Throw.", ...warnings];
    if (story.length <= 1) return ["Throw."];
    return [thrown ? "Throw again." : "Throw.", hidden ? "" : story.at(-1).replace(/ Throw again\.$/, "")];
  }
  const ahead = leaderOf(challenge);
  const behind = sides.find((/** @type {any} */ side) => side !== ahead);
  return [`${ahead.name} leads.`, behind.id ? `${behind.name} may retest, or accept.` : ""];
}

/** "Won" has a line of its own, so that no name is long enough to push it off. @param {{challenge: any}} props */
function Results({ challenge }) {
  const [first, second] = namesIn(challenge);
  const faces = { win: { label: first, small: "won" }, lose: { label: second, small: "won" } };
  return html`
    <div class="results">
      ${challenge.throws.map((/** @type {any} */ option) => html`<${Option} class="big result" option=${option} ...${faces[option.command.result]} brief />`)}
      <${Option} class="big primary accept" option=${challenge.accept} brief />
    </div>`;
}

/** @param {{challenge: any, hidden: boolean}} props */
function Tools({ challenge, hidden }) {
  const opens = (/** @type {any} */ dialog, /** @type {string} */ label) =>
    html`<${Opens} label=${label} dialog=${dialog} challenge=${challenge} />`;
  return html`
    ${challenge.damage && opens(Damage, hidden ? "Damage…" : `Damage: ${challenge.damage.preview}`)}
    ${challenge.can_aim && opens(Aim, "Thrown at…")}
    ${opens(Signs, "Signs…")}
    ${challenge.can_declare && opens(Declaring, "Declare low…")}
    ${opens(Ruling, "Rule on it…")}
    ${
      challenge.narrator !== me.id &&
      html`<${Act} command=${{ do: "take_over", challenge: challenge.id }}>Take over from ${challenge.narrator_name}<//>`
    }`;
}
