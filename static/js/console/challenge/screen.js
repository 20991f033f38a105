/** The challenge: two sides and their calls, who leads, and the three results. Nothing moves between throws. */

import { Act, Option } from "../../lib/buttons.js";
import { useCell } from "../../lib/cell.js";
import { me } from "../../lib/connection.js";
import { Toggle } from "../../lib/inputs.js";
import { html, useEffect, useRef, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { useView } from "../../lib/views.js";
import { discreet } from "../discreet.js";
import { Panels } from "../parts.js";
import { Aftermath } from "./aftermath.js";
import { Aim, Damage, Declaring, Ruling, Signs } from "./dialogs.js";
import { Side } from "./side.js";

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
  if (challenge === null)
    return html`<p class="empty">That challenge was undone. <a href="#/">Go home.</a></p>`;
  if (!challenge) return null;
  const closed = challenge.waiting === "closed";
  return html`
    <section class="challenge" key=${id} data-prompt=${challenge.prompt}>
      <div class="table">
        <div class="sides">
          ${challenge.sides.map((/** @type {any} */ side) => html`<${Side} side=${side} challenge=${challenge} hidden=${hidden} />`)}
        </div>
        <aside class="stack">
          <h2>${challenge.title}</h2>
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
        <p class="standing" role="status">${standing(challenge, hidden)}</p>
        ${closed ? html`<${Aftermath} challenge=${challenge} />` : html`<${Results} challenge=${challenge} />`}
      </footer>
    </section>`;
}

/**
 * @param {any} challenge
 * @param {boolean} hidden
 */
function standing({ sides, leader, waiting, story }, hidden) {
  const ahead = sides.find((/** @type {any} */ side) => side.seat === leader);
  if (waiting === "closed") return html`<b>${ahead ? `${ahead.name} wins.` : "Called off."}</b>`;
  if (waiting === "throw") {
    const why = story.length > 1 && !hidden ? story.at(-1) : "";
    return html`<b>${story.length > 1 ? "Throw again." : "Throw."}</b> <span>${why.replace(/ Throw again\.$/, "")}</span>`;
  }
  const behind = sides.find((/** @type {any} */ side) => side !== ahead);
  return html`<b>${ahead.name} leads.</b> <span>${behind.id ? `${behind.name} may retest, or accept.` : ""}</span>`;
}

/** @param {{challenge: any}} props */
function Results({ challenge }) {
  return html`
    <div class="results">
      ${challenge.throws.map((/** @type {any} */ option) => html`<${Option} class="big result" option=${option} brief />`)}
      <${Option} class="big primary accept" option=${challenge.accept} brief />
    </div>`;
}

/** @param {{challenge: any, hidden: boolean}} props */
function Tools({ challenge, hidden }) {
  const [Open, setOpen] = useState(null);
  const opens = (/** @type {any} */ dialog, /** @type {string} */ label) =>
    html`<button type="button" onClick=${() => setOpen(() => dialog)}>${label}</button>`;
  return html`
    ${challenge.damage && opens(Damage, hidden ? "Damage…" : `Damage: ${challenge.damage.preview}`)}
    ${challenge.can_aim && opens(Aim, "Thrown at…")}
    ${opens(Signs, "Signs…")}
    ${challenge.can_declare && opens(Declaring, "Declare low…")}
    ${opens(Ruling, "Rule on it…")}
    ${
      challenge.narrator !== me.id &&
      html`<${Act} command=${{ do: "take_over", challenge: challenge.id }}>Take over from ${challenge.narrator_name}<//>`
    }
    ${Open && html`<${Open} challenge=${challenge} onClose=${() => setOpen(null)} />`}`;
}
