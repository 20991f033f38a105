/** The ledger of boons: recording one, paying it off and passing it on. */

import { act } from "../../lib/acting.js";
import { Act } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { Choice, Field, LongField, OtherField, Search } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { toast } from "../../lib/toasts.js";
import { useView } from "../../lib/views.js";
import { matches } from "../../lib/words.js";
import { PartyDialog, useNames } from "../parties.js";

/** @typedef {import("../parties.js").Party} Party */

/** An old chronicle has more boons than a tablet can draw briskly. Search finds the rest. */
const MOST_ROWS = 100;

export function BoonsScreen() {
  const [shelf, setShelf] = useState("owed");
  const [typed, setTyped] = useState("");
  const owed = useView("boons");
  const paid = useView(shelf === "paid" && "paid_boons");
  const latestFirst = (/** @type {any} */ a, /** @type {any} */ b) =>
    (b.date ?? "").localeCompare(a.date ?? "") || b.id.localeCompare(a.id, undefined, { numeric: true });
  const all = shelf === "paid" ? paid?.boons : owed && Object.values(owed).sort(latestFirst);
  const found = (all ?? []).filter((/** @type {any} */ one) =>
    matches(typed, one.debtor, one.creditor, one.kind, one.description),
  );
  const nothing =
    shelf === "paid" ? "No boon has been paid yet." : "Nobody owes anything. Tap Record a boon.";
  return html`
    <section class="page stack">
      <header class="spread">
        <h2>Boons</h2>
        <div class="row">
          <a class="button" href="/desk/boons">Print the ledger</a>
          <${Opens} class="primary" label="Record a boon" dialog=${NewBoon} />
        </div>
      </header>
      <div class="row nowrap">
        <${Search} label="Search boons" value=${typed} onChange=${setTyped} />
        <div class="boon-shelves"><${Choice} label="Which boons" choices=${["owed", "paid"]} value=${shelf} onPick=${setShelf} /></div>
      </div>
      <${BoonList} boons=${found.slice(0, MOST_ROWS)} />
      ${found.length > MOST_ROWS && html`<p class="empty">${found.length - MOST_ROWS} more. Type a few letters.</p>`}
      ${all && !found.length && html`<p class="empty">${typed ? "No boon matches that." : nothing}</p>`}
    </section>`;
}

/**
 * Asks for whichever of the debtor and the creditor isn't given, and then the kind, which records it.
 * @param {{parties?: (Party | undefined)[], onClose: () => void}} props
 */
export function NewBoon({ parties = [], onClose }) {
  const customs = useView("customs");
  const nameOf = useNames();
  const [[debtor, creditor], setParties] = useState(parties);
  const [description, setDescription] = useState("");
  const [other, setOther] = useState("");
  if (!debtor || !creditor) {
    return html`
      <${PartyDialog} title=${debtor ? `Whom does ${nameOf(debtor)} owe?` : "Who owes?"} known=${customs?.outsiders}
        besides=${[debtor?.character, creditor?.character]} onClose=${onClose}
        onPick=${(/** @type {Party} */ party) => setParties(debtor ? [debtor, party] : [party, creditor])} />`;
  }
  const title = `${nameOf(debtor)} owes ${nameOf(creditor)}`;
  const recording = (/** @type {string} */ kind) => ({
    command: { do: "record_boon", debtor, creditor, kind, description },
    onDone() {
      toast(`${title}: ${kind}.`, "done");
      onClose();
    },
  });
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <${Field} label="What for (this can wait)" maxlength="2000" value=${description} onChange=${setDescription} />
      <div class="grid">
        ${customs?.boons.map((/** @type {string} */ kind) => html`<${Act} class="big" ...${recording(kind)}>${kind}<//>`)}
      </div>
      <div class="row nowrap">
        <${OtherField} label="Another kind" value=${other} onChange=${setOther} />
        <${Act} disabled=${!other.trim()} ...${recording(other.trim())}>Record<//>
      </div>
      <button type="button" class="quiet" onClick=${() => setParties([creditor, debtor])}>The other way round</button>
    <//>`;
}

/** @param {{boons: any[]}} props */
export function BoonList({ boons }) {
  const [openId, setOpenId] = useState(null);
  const open = boons.find((boon) => boon.id === openId);
  return html`
    <div class="list">
      ${boons.map(
        (boon) => html`
          <button key=${boon.id} type="button" class="line boon" aria-haspopup="dialog" onClick=${() => setOpenId(boon.id)}>
            <span><b>${boon.debtor}</b> ${boon.paid_on ? "paid" : "owes"} <b>${boon.creditor}</b></span>
            <span>${boon.kind}</span>
            <small class="one-line">${[boon.paid_on ?? boon.date, boon.description].filter(Boolean).join(" · ")}</small>
          </button>`,
      )}
    </div>
    ${open && html`<${Settling} key=${open.id} boon=${open} onClose=${() => setOpenId(null)} />`}`;
}

/** @param {{boon: any, onClose: () => void}} props */
function Settling({ boon, onClose }) {
  const customs = useView("customs");
  const [passes, setPasses] = useState(null);
  const [description, setDescription] = useState(boon.description);
  const giving = (/** @type {string} */ name, fields = {}) => ({ do: name, boon: boon.id, ...fields });
  const noted = description === boon.description ? {} : { description };
  if (passes !== null) {
    const pass = async (/** @type {Party} */ to) => {
      onClose();
      await act(giving("pass_boon", { to, passes, ...noted }));
    };
    return html`<${PartyDialog} title="${boon.creditor} passes it to whom?" known=${customs?.outsiders} onPick=${pass} onClose=${onClose} />`;
  }
  const history = [
    boon.date && `Since ${boon.date}.`,
    boon.former.length > 0 && `Passed on by ${boon.former.join(", then ")}.`,
    boon.paid_on && `Paid on ${boon.paid_on}.`,
  ];
  return html`
    <${Dialog} title="${boon.debtor} to ${boon.creditor}: ${boon.kind}" onClose=${onClose}>
      <p class="muted">${history.filter(Boolean).join(" ")}</p>
      ${
        boon.paid_on
          ? html`<${Act} class="big" command=${giving("reopen_boon", noted)} onDone=${onClose}>Not paid after all<//>`
          : html`
            <div class="grid two">
              <${Act} class="big primary" command=${giving("pay_boon", noted)} onDone=${onClose}>Pay off<//>
              <button type="button" class="big" onClick=${() => setPasses(boon.former.length)}>Pass on…</button>
            </div>`
      }
      <${LongField} label="What for. Players see it, except anything between [ST] and [/ST]." value=${description} onChange=${setDescription} />
      <div class="spread">
        <${Act} command=${giving("describe_boon", { description })} disabled=${description === boon.description} onDone=${onClose}>Save the note<//>
        <${Act} class="quiet" command=${giving("strike_boon")} confirm="Delete this boon from the ledger, as if it had never been recorded?" onDone=${onClose}>Delete<//>
      </div>
    <//>`;
}
