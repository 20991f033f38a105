/** Scenes: who is in which, ending one, and dawn and dusk. */

import { Act } from "../lib/buttons.js";
import { Dialog, Opens } from "../lib/dialog.js";
import { Field } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { toast } from "../lib/toasts.js";
import { useView } from "../lib/views.js";
import { ManyPicker } from "./cast.js";

export function ScenesScreen() {
  const night = useView("night");
  const scenes = Object.values(useView("scenes") ?? {});
  const here = Object.values(useView("cast") ?? {}).filter((one) => one.here);
  if (!night?.open) return night && html`<p class="empty">No night is open, so there are no scenes.</p>`;
  return html`
    <section class="page stack">
      <header class="spread">
        <h2>Scenes and daylight</h2>
        <div class="row">
          <${Act} command=${{ do: "set_daylight", daylight: !night.daylight }}>${night.daylight ? "Dusk falls" : "Dawn breaks"}<//>
          <${Opens} label="New scene" dialog=${Filling} scene=${{}} />
        </div>
      </header>
      <p class="muted">Ending a scene ends its boosts, frenzies, grapples and fight, and nobody else's.</p>
      ${scenes.map((scene) => {
        const names = here.filter((one) => one.scene === scene.id && !one.off_stage).map((one) => one.name);
        return html`
          <article key=${scene.id} class="panel stack">
            <header class="spread">
              <h3>${scene.name}</h3>
              <div class="row">
                ${scene.fight && html`<a class="button" href="#/fight/${scene.fight}">To the fight</a>`}
                <${Opens} label="Bring people in" dialog=${Filling} scene=${scene} />
                <${Act} command=${{ do: "end_scene", scene: scene.id }} onDone=${() => toast("The scene is over.", "done")}>End scene<//>
              </div>
            </header>
            <p class="muted">${names.join(", ") || "Nobody is here."}</p>
          </article>`;
      })}
    </section>`;
}

/** @param {{scene: {id?: string, name?: string}, onClose: () => void}} props With no id it is a new one. */
function Filling({ scene, onClose }) {
  const [cast, setCast] = useState([]);
  const [name, setName] = useState("Side room");
  const command = { do: "move_to_scene", cast, ...(scene.id ? { scene: scene.id } : { name }) };
  return html`
    <${Dialog} title=${scene.name ?? "New scene"} onClose=${onClose}>
      ${!scene.id && html`<${Field} label="Where" value=${name} onChange=${setName} />`}
      <${ManyPicker} picked=${cast} onChange=${setCast} only=${(/** @type {any} */ one) => one.here && one.scene !== scene.id} />
      <${Act} class="primary big" disabled=${!cast.length} command=${command} onDone=${onClose}>Move ${cast.length || ""} in<//>
    <//>`;
}
