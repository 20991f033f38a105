// @ts-check
/** The wall's link, and which fights it shows. */

import { Option } from "../lib/buttons.js";
import { html, useEffect, useState } from "../lib/preact.js";
import { useView } from "../lib/views.js";

function WallScreen() {
  const wall = useView("wall");
  // A tablet's own address may be localhost, which a TV can't reach.
  const [address, setAddress] = useState(location.origin);
  useEffect(() => {
    fetch("/console/address").then(async (answer) => setAddress((await answer.json()).address), console.warn);
  }, []);
  if (!wall) return null;
  return html`
    <section class="page stack">
      <h2>The wall</h2>
      <p class="muted">
        A page for a TV or a projector. It shows whose turn it is in a fight and, between fights, notices to
        everyone and how to join. It shows no totals, and nobody who is hidden.
      </p>
      ${
        wall.path &&
        html`
          <p>Open this on the TV:</p>
          <p class="lead"><a href=${wall.path} target="_blank" rel="noopener">${address}${wall.path}</a></p>`
      }
      <div class="row">
        <${Option} class=${wall.path ? "" : "primary"} option=${wall.link} brief
          confirm=${wall.path ? "Every screen that shows the wall goes blank." : undefined} />
      </div>
      ${wall.fights.length > 0 && html`<h3>Fights</h3><p class="muted">A fight in a side room is kept off until you show it.</p>`}
      ${wall.fights.map(
        (/** @type {any} */ fight) => html`
          <div class="spread">
            <span>${fight.name} <small>${fight.shown ? "is on the wall" : "is kept off"}</small></span>
            <${Option} option=${fight.change} brief />
          </div>`,
      )}
    </section>`;
}

export const wall = { screens: { wall: WallScreen }, menu: [{ label: "The wall", path: "/wall" }] };
