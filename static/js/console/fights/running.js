/** The fights that are running, and starting another. */

import { Act } from "../../lib/buttons.js";
import { html, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { useView } from "../../lib/views.js";
import { ManyPicker } from "../cast.js";

/** For `onDone`. @param {import("../../lib/outbox.js").Answer} answer */
export function showFight({ made }) {
  go(`/fight/${made}`);
}

/** @returns {any[]} */
export function useFights() {
  return Object.values(useView("fights") ?? {});
}

/** @returns {(one: any) => boolean} Whether someone could be brought into a fight. */
export function useFree() {
  const fighting = useFights().flatMap((fight) => fight.members);
  return (one) => one.here && one.state !== "dead" && !fighting.includes(one.id);
}

function FightLinks() {
  return useFights().map(
    (fight) => html`
      <a key=${fight.id} class="button line" href="#/fight/${fight.id}">
        <b>${fight.name}</b> <small>Round ${fight.round}, with ${fight.members.length} in it</small>
      </a>`,
  );
}

export function RunningFights() {
  return html`
    <header class="spread"><h3>Fights</h3><a class="button" href="#/fight">Start a fight</a></header>
    ${useFights().length > 0 && html`<div class="list"><${FightLinks} /></div>`}`;
}

export function StartingFight() {
  const [cast, setCast] = useState([]);
  const night = useView("night");
  const free = useFree();
  const everyone = Object.values(useView("cast") ?? {}).filter(free);
  const rooms = Object.values(useView("scenes") ?? {}).filter((scene) => scene.id !== "main" && !scene.fight);
  const inRoom = (/** @type {any} */ room) =>
    everyone.filter((one) => one.scene === room.id).map((one) => one.id);
  if (!night?.open) return night && html`<p class="empty">No night is open, so nobody can fight.</p>`;
  return html`
    <section class="page stack fight-starting">
      <header class="spread">
        <div><h2>Start a fight</h2><p class="muted">Tap everyone who is in it. Latecomers and NPCs can join once it runs.</p></div>
        <div class="row">
          ${rooms.map((room) => html`<button type="button" onClick=${() => setCast(inRoom(room))}>All in ${room.name}</button>`)}
        </div>
      </header>
      <${FightLinks} />
      <${ManyPicker} picked=${cast} onChange=${setCast} only=${free} />
      <${Act} class="primary big" disabled=${!cast.length} command=${{ do: "start_fight", cast }} onDone=${showFight}>
        ${cast.length ? `Start with ${cast.length}` : "Start"}
      <//>
    </section>`;
}
