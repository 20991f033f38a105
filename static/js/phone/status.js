/** The status page. It fits a small phone without scrolling, and its buttons never move. */

import { Act, Option } from "../lib/buttons.js";
import { Dialog, useDialog } from "../lib/dialog.js";
import { Lasts } from "../lib/lasting.js";
import { Pips, Vitals } from "../lib/pips.js";
import { html } from "../lib/preact.js";
import { Countdown, useNow } from "../lib/time.js";
import { useView } from "../lib/views.js";
import { capitalised } from "../lib/words.js";
import { TraitList } from "../traits/list.js";
import { Asking, Healing, Items, Refreshing } from "./tending.js";

/** Past this many, abilities are written as numbers, in three columns. */
const MOST_WITH_PIPS = 12;

const STATES = {
  incapacitated: "You are incapacitated.",
  unconscious: "You are unconscious.",
  dying: "You are dying.",
  torpor: "You are in torpor: aware, and unable to act.",
  staked: "You are staked: aware, and unable to act.",
  dead: "You are dead.",
};

/** @param {{status: any}} props */
export function StatusScreen({ status }) {
  const [opens, dialog] = useDialog({ status });
  return html`
    <section class="pinned">
      <div class="reading status" tabindex="0">
        <${Plight} status=${status} onMore=${opens(Details)} />
        <div class="vitals"><${Vitals} of=${status} /></div>
        <dl class="totals">
          ${Object.entries(status.totals).map(
            ([category, total]) => html`
              <div>
                <dt>${category}</dt>
                <dd>${total}${category === "Physical" && status.boost > 0 && html`<small> (+${status.boost})</small>`}</dd>
              </div>`,
          )}
        </dl>
        <${Effects} status=${status} onMore=${opens(Details)} />
        <${Abilities} abilities=${status.abilities} />
        <${TraitList} traits=${status.traits} />
      </div>
      ${status.here && html`<${Actions} status=${status} opens=${opens} />`}
      ${
        !status.here &&
        html`<footer><p class="muted centred">${status.night_open ? "Check in at the door to play." : "No night is open. This is how you left the last."}</p></footer>`
      }
    </section>
    ${dialog}`;
}

/** @param {{status: any, onMore: () => void}} props */
function Plight({ status: { state, frenzy, urges, dies_at, steadied }, onMore }) {
  if (state !== "up") {
    return html`<p class="plight"><b>${steadied ? "You are steadied, and will live." : STATES[state]}</b> ${dies_at && html`<span><${Countdown} until=${dies_at} /> left without care.</span>`}</p>`;
  }
  return (
    frenzy &&
    html`
      <button type="button" class="plight" onClick=${onMore}>
        <b>You are in a ${frenzy} frenzy.</b> <span>${urges[0]} <u>More</u></span>
      </button>`
  );
}

/** @param {{status: any, onMore: () => void}} props */
function Effects({ status: { effects, grappling }, onMore }) {
  if (!effects.length && !grappling) return null;
  return html`
    <button type="button" class="effects" onClick=${onMore}>
      ${grappling && html`<span>In a grapple</span>`}
      ${effects.map((/** @type {any} */ effect) => html`<span>${effect.name} <small><${Lasts} effect=${effect} /></small></span>`)}
    </button>`;
}

/** @param {{status: any, onClose: () => void}} props */
function Details({ status: { frenzy, urges, effects, grappling, restraints }, onClose }) {
  return html`
    <${Dialog} title=${frenzy ? `${capitalised(frenzy)} frenzy` : "Effects"} onClose=${onClose}>
      ${urges.map((/** @type {string} */ urge) => html`<p>${urge}</p>`)}
      ${frenzy && html`<p class="muted">It ends when a narrator says, or with the scene.</p>`}
      ${restraints.map((/** @type {any} */ option) => html`<${Option} class="primary" option=${option} onDone=${onClose} />`)}
      ${grappling && html`<p><b>In a grapple.</b> You can only grapple.</p>`}
      ${effects.map((/** @type {any} */ effect) => html`<p><b>${effect.name}</b> <small><${Lasts} effect=${effect} /></small><br />${effect.note}</p>`)}
    <//>`;
}

/** @param {{abilities: {name: string, left: number, rating: number}[]}} props */
function Abilities({ abilities }) {
  const dense = abilities.length > MOST_WITH_PIPS || abilities.some(({ rating }) => rating > 6);
  return html`
    <ul class="abilities ${dense ? "dense" : ""}" aria-label="Dots left">
      ${abilities.map(
        ({ name, left, rating }) => html`
          <li>
            <span class="one-line">${name}</span>
            ${
              dense
                ? html`<b role="img" aria-label="${name} ${left} of ${rating}">${left}<small>/${rating}</small></b>`
                : html`<${Pips} kind="dots" label=${name} value=${left} of=${rating} />`
            }
          </li>`,
      )}
    </ul>`;
}

/** @param {{status: any, opens: (dialog: any) => () => void}} props */
function Actions({ status, opens }) {
  const spends = status.parts.includes("spends");
  const waiting = useView("my_asks")?.requests.length > 0;
  return html`
    <footer>
      <${Latest} />
      <div class="even tending">
        ${
          spends &&
          html`
            <${Option} option=${status.spend_on_boost} brief />
            <button type="button" aria-haspopup="dialog" onClick=${opens(Healing)}>Heal</button>
            <button type="button" aria-haspopup="dialog" onClick=${opens(Refreshing)}>Refresh</button>
            <button type="button" aria-haspopup="dialog" onClick=${opens(Items)}>Items</button>`
        }
        ${status.parts.includes("requests") && html`<button type="button" aria-haspopup="dialog" onClick=${opens(Asking)}>${waiting ? "Asked" : "Gain"}</button>`}
      </div>
      ${
        spends &&
        html`
          <div class="even spends">
            <${Option} option=${status.spend_willpower} brief />
            <${Option} class="primary" option=${status.spend_blood} brief />
          </div>`
      }
    </footer>`;
}

/** The last line of the log or, for as long as it can be taken back, the player's own last spend. */
function Latest() {
  const { line, slip } = useView("my_latest") ?? {};
  const time = useNow();
  const open = slip && time < slip.until;
  return html`
    <div class="latest spread nowrap">
      <small role="status">${open ? slip.text : line?.text}</small>
      ${open && html`<${Act} class="quiet" command=${slip.command}>Take back<//>`}
    </div>`;
}
