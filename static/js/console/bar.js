/** The bar across the top: home, undo and the menu. */

import { me } from "../lib/connection.js";
import { Dialog, Opens } from "../lib/dialog.js";
import { html } from "../lib/preact.js";
import { UndoButton } from "../lib/undo.js";
import { useView } from "../lib/views.js";
import { PARTS } from "./parts.js";

const MENU = [
  { label: "Log", path: "/log" },
  { label: "Scenes and daylight", path: "/scenes" },
  ...PARTS.flatMap((part) => part.menu ?? []),
];

export function Bar() {
  const night = useView("night");
  return html`
    <header class="top">
      <a class="button" href="#/">Home</a>
      <h1 class="wide-only">${night?.chronicle}</h1>
      ${night?.daylight && html`<span class="badge alarm">Day</span>`}
      <${UndoButton} />
      <${Opens} label="Menu" dialog=${Menu} />
    </header>`;
}

/** @param {{onClose: () => void}} props */
function Menu({ onClose }) {
  return html`
    <${Dialog} title="Menu" onClose=${onClose}>
      <nav class="grid two" aria-label="Screens">
        ${MENU.map(({ label, path }) => html`<a class="button" href="#${path}" onClick=${onClose}>${label}</a>`)}
        <a class="button" href="/door">Door</a>
        ${me.role === "organiser" && html`<a class="button" href="/desk/">Desk</a>`}
      </nav>
      <p class="muted">Signed in as ${me.name}. <a href="/sign-out">Sign out</a></p>
    <//>`;
}
