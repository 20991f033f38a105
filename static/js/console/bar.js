/** The bar across the top: home, undo and the menu. */

import { me } from "../lib/connection.js";
import { Dialog } from "../lib/dialog.js";
import { html, useState } from "../lib/preact.js";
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
  const [open, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`
    <header class="top">
      <a class="button" href="#/">Home</a>
      <h1 class="wide-only">${night?.chronicle}</h1>
      ${night?.daylight && html`<span class="badge alarm">Day</span>`}
      <${UndoButton} />
      <button type="button" onClick=${() => setOpen(true)}>Menu</button>
    </header>
    ${
      open &&
      html`
        <${Dialog} title="Menu" onClose=${close}>
          <nav class="grid two" aria-label="Screens">
            ${MENU.map(({ label, path }) => html`<a class="button" href="#${path}" onClick=${close}>${label}</a>`)}
            <a class="button" href="/door">Door</a>
            ${me.role === "organiser" && html`<a class="button" href="/desk/">Desk</a>`}
          </nav>
          <p class="muted">Signed in as ${me.name}. <a href="/sign-out">Sign out</a></p>
        <//>`
    }`;
}
