/** The door: three letters, a scan or a code, and one tap. */

import { me } from "../lib/connection.js";
import { Opens } from "../lib/dialog.js";
import { Search } from "../lib/inputs.js";
import { start } from "../lib/page.js";
import { html, useEffect, useRef, useState } from "../lib/preact.js";
import { go, useRoute } from "../lib/router.js";
import { matches } from "../lib/search.js";
import { toast } from "../lib/toasts.js";
import { UndoButton } from "../lib/undo.js";
import { useView } from "../lib/views.js";
import { AskBlood, BloodThrow, checkIn, Guest } from "./guest.js";
import { PhotoButton } from "./photo.js";
import { useTypingAnywhere } from "./typing.js";
import { WalkIn } from "./walk-in.js";

const MOST_SHOWN = 150;

function Door() {
  const night = useView("night");
  const door = useView("door");
  const guests = Object.values(useView("guests") ?? {});
  const expected = guests.filter((guest) => !guest.gone_home).length;
  const arrived = guests.filter((guest) => guest.arrived_at).length;
  return html`
    <header class="top">
      ${me.role === "door" ? html`<a class="button quiet" href="/sign-out">Sign out</a>` : html`<a class="button" href="/console">Console</a>`}
      <h1 class="wide-only">The door</h1>
      <${UndoButton} />
    </header>
    <main>
      <section class="page stack">
        ${night?.open && door && html`<h2>${arrived} of ${expected} in</h2><${GuestList} guests=${guests} door=${door} />`}
        ${night?.open === false && html`<p class="empty">No night is open. An organiser opens one from the desk.</p>`}
      </section>
    </main>`;
}

/** @param {{guests: any[], door: any}} props */
function GuestList({ guests, door }) {
  const [, scanned] = useRoute();
  const [typed, setTyped] = useState("");
  const [code, setCode] = useState("");
  const [asking, setAsking] = useState(null);
  const [thrown, setThrown] = useState(null);
  const search = useRef();
  useTypingAnywhere(search);
  const scan = useView(code && `scan/${code}`);
  const linked = useView(scanned && `scan/id:${scanned}`);
  const sought = (/** @type {any} */ guest) =>
    typed ? matches(typed, guest.name, guest.player, guest.code) : !guest.gone_home;
  const found = guests
    .filter((guest) => (scanned ? guest.id === scanned : sought(guest)))
    .sort((a, b) => a.name.localeCompare(b.name));

  /** Whatever has been typed or scanned for the next guest meanwhile is left alone. */
  function next() {
    setTyped((/** @type {string} */ now) => (now === typed ? "" : now));
    setAsking(null);
    if (scanned) go("/", { replace: true });
  }

  /** @param {any} guest */
  function admit(guest) {
    if (door.enters_blood && !guest.arrived_at) return setAsking(guest);
    setThrown(null);
    checkIn(guest, { throw: thrown }).then(next);
  }

  useEffect(() => {
    if (!scan) return;
    setCode("");
    const guest = guests.find((one) => one.id === scan.id);
    if (guest) admit(guest);
    else toast(scan.problem);
  }, [scan]);

  /** A USB scanner types the card's link and then Enter. @param {Event} event */
  function enter(event) {
    event.preventDefault();
    if (typed.trim() && found.length === 1) admit(found[0]);
    else if (!found.length) {
      setCode(typed.trim());
      setTyped("");
    }
  }

  return html`
    <form class="row nowrap" ref=${search} onSubmit=${enter}>
      <${Search} label="Name, player or code" maxlength="200" autofocus value=${typed}
        onChange=${(/** @type {string} */ text) => {
          next();
          setTyped(text);
        }} />
    </form>
    <div class="grid two">
      <${PhotoButton} onRead=${setCode} />
      <${Opens} label="Walk-in" dialog=${WalkIn} templates=${door.templates} />
    </div>
    ${door.throws_blood && html`<${BloodThrow} value=${thrown} onPick=${setThrown} />`}
    <div class="guests">
      ${found.slice(0, MOST_SHOWN).map((guest) => html`<${Guest} key=${guest.id} guest=${guest} onAdmit=${admit} />`)}
    </div>
    ${scanned && html`<a class="button quiet" href="#/">Show everyone</a>`}
    ${!found.length && html`<p class="empty">${scanned ? linked?.problem : typed ? "Nobody by that name. For a card's private code, press Enter." : "Nobody is on the list yet. Add a walk-in."}</p>`}
    ${asking && html`<${AskBlood} guest=${asking} onClose=${next} />`}`;
}

start(Door);
