/** Bringing more into a fight, and ending it. */

import { Act } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Choice } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { ManyPicker } from "../cast.js";
import { useFree } from "./running.js";

/** @typedef {{fight: any, onClose: () => void}} Props */

/** @param {Props} props */
export function Joining({ fight, onClose }) {
  const [count, setCount] = useState(1);
  const [cast, setCast] = useState([]);
  const free = useFree();
  return html`
    <${Dialog} title="Into the fight" onClose=${onClose}>
      <h3>New NPCs: how many, and of what kind</h3>
      <${Choice} label="How many" choices=${[1, 2, 3, 4, 5, 6, 8, 10]} value=${count} onPick=${setCount} />
      <div class="grid">
        ${fight.templates.map(
          (/** @type {string} */ template) =>
            html`<${Act} command=${{ do: "add_extras", fight: fight.id, template, count }} onDone=${onClose}>${template}<//>`,
        )}
        ${!fight.templates.length && html`<p class="empty">The rules have no NPC templates. An organiser adds them on the desk.</p>`}
      </div>
      <h3>Or latecomers</h3>
      <${ManyPicker} picked=${cast} onChange=${setCast} only=${free} />
      <${Act} class="primary" disabled=${!cast.length} command=${{ do: "join_fight", fight: fight.id, cast }} onDone=${onClose}>Bring them in<//>
    <//>`;
}

/** @param {Props} props */
export function Ending({ fight, onClose }) {
  const ending = (/** @type {boolean} */ scene_too) => ({ do: "end_fight", fight: fight.id, scene_too });
  return html`
    <${Dialog} title="End the fight" onClose=${onClose}>
      <${Act} class="primary big option" command=${ending(true)} onDone=${() => go("/")}>
        <span>End the fight and its scene</span> <small>Its boosts, frenzies, grapples and leg wounds end too.</small>
      <//>
      <${Act} class="big option" command=${ending(false)} onDone=${() => go("/")}>
        <span>Stop counting rounds</span> <small>The scene goes on, with its boosts and other effects.</small>
      <//>
      <a class="button big option" href="#/fight/${fight.id}/agree">
        <span>Agreed outcome</span> <small>Everyone settles what it cost them, with no more throws.</small>
      </a>
    <//>`;
}
