/** A character's powers: on their own tab, and beside the cast once they are picked. */

import { Dialog, Opens } from "../../lib/dialog.js";
import { Search } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { Effect } from "../effect.js";
import { Castings } from "./castings.js";
import { foundPowers } from "./look-up.js";
import { PowerButton, Using } from "./using.js";

const MOST_FOUND = 8;

/** @param {{id: string}} props */
export function PowerButtons({ id }) {
  const brief = useView(`powers_in_brief/${id}`);
  return html`
    ${brief?.any && html`<a class="button" href="#/character/${id}/powers">Powers</a>`}
    ${brief?.veiled && html`<a class="button" href="#/sight/${id}">Who can see me?</a>`}`;
}

/** @param {{by: string, against: string, said?: string}} props */
export function PairPowers({ by, against, said }) {
  const held = useView(`powers/${by}/${against}`);
  const [asking, setAsking] = useState(null);
  if (!held?.powers.length) return null;
  const user = { ...held, id: by };
  return html`
    <div class="list" role="group" aria-label="Powers">
      <span class="label">Powers</span>
      <div class="powers-pair">
        ${held.powers.map(
          (/** @type {any} */ power) =>
            html`<${PowerButton} key=${power.key} power=${power} user=${user} against=${against} said=${said} onAsk=${setAsking} />`,
        )}
      </div>
    </div>
    ${asking && html`<${Using} power=${asking} user=${user} against=${against} onClose=${() => setAsking(null)} />`}`;
}

/** What is in effect comes last, so that using a power moves no button. @param {{id: string}} props */
export function PowersTab({ id }) {
  const held = useView(`powers/${id}`);
  const brief = useView(`powers_in_brief/${id}`);
  const [asking, setAsking] = useState(null);
  if (!held) return null;
  const user = { ...held, id };
  const groups = [...new Set(held.powers.map((/** @type {any} */ power) => power.group))];
  const row = (/** @type {any} */ power) => html`
    <div class="powers-row" key=${power.key}>
      ${
        power.passive
          ? html`<span class="powers-passive"><b>${power.name}</b> <small>${power.terms}</small></span>`
          : html`<${PowerButton} power=${power} user=${user} onAsk=${setAsking} />`
      }
      <button type="button" class="quiet" aria-haspopup="dialog" onClick=${() => setAsking(power)}>
        <span class="unseen">About ${power.name}: </span><small>${power.effect || "More…"}</small>
      </button>
    </div>`;
  return html`
    <div class="powers-tab">
      <div class="stack">
        ${!groups.length && !held.as_text.length && html`<p class="empty">No powers. An organiser adds Disciplines on the desk.</p>`}
        ${groups.map(
          (group) => html`
            <div class="list" role="group" aria-label=${group} key=${group}>
              <span class="label">${group}</span>
              ${held.powers.filter((/** @type {any} */ power) => power.group === group).map(row)}
            </div>`,
        )}
        ${
          held.as_text.length > 0 &&
          html`<div class="list">
            <span class="label">On the sheet, for the narrator to apply</span>
            <p>${held.as_text.join(" · ")}</p>
          </div>`
        }
        <${Opens} class="quiet" label="A power that isn't on the sheet…" dialog=${AnyPower} onPick=${setAsking} />
      </div>
      <div class="list">
        <${Castings} of=${id} />
        <h3>In effect</h3>
        ${!held.active.length && html`<p class="muted">None of their powers. Tap a power to use it.</p>`}
        ${held.active.map((/** @type {any} */ effect) => html`<${Effect} key=${effect.id} effect=${effect} />`)}
        ${held.on_others.length > 0 && html`<h3>On others</h3>`}
        ${held.on_others.map((/** @type {any} */ effect) => html`<${Effect} key=${effect.id} effect=${effect} borne />`)}
        ${brief?.veiled && html`<a class="button" href="#/sight/${id}">Who can see me?</a>`}
      </div>
    </div>
    ${asking && html`<${Using} power=${asking} user=${user} onClose=${() => setAsking(null)} />`}`;
}

/** @param {{onPick: (power: any) => void, onClose: () => void}} props */
function AnyPower({ onPick, onClose }) {
  const [typed, setTyped] = useState("");
  const found = foundPowers(useView("reference")?.powers ?? [], typed);
  const pick = (/** @type {any} */ power) => {
    onClose();
    onPick(power);
  };
  return html`
    <${Dialog} title="Any power" onClose=${onClose}>
      <${Search} label="Power or Discipline" value=${typed} onChange=${setTyped} autofocus />
      <div class="list">
        ${found.slice(0, MOST_FOUND).map(
          (power) => html`
            <button type="button" class="line" key=${power.key} onClick=${() => pick(power)}>
              <b>${power.name}</b> <small>${power.group} ${power.level || ""}</small>
            </button>`,
        )}
        ${found.length > MOST_FOUND && html`<p class="muted">${found.length - MOST_FOUND} more. Type a few letters.</p>`}
      </div>
    <//>`;
}
