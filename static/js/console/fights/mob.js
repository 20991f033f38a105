// @ts-check
/** Several attack one, who throws one sign against them all. */

import { Option } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { ManyPicker } from "../cast.js";
import { showChallenge } from "../opening.js";
import { useFights } from "./running.js";

/** @param {{by: string, against: string, stays: boolean, onClose: () => void}} props */
export function Mobbing({ by, against, stays, onClose }) {
  const [cast, setCast] = useState([by]);
  const mob = useView(cast.length > 1 && `mob/${[against, ...cast].join("/")}`);
  const members = useFights().find((fight) => fight.members.includes(against))?.members;
  const could = (/** @type {any} */ one) =>
    one.id !== against && one.state === "up" && (members?.includes(one.id) ?? one.here);
  const done = (/** @type {any} */ answer) => {
    onClose();
    if (!stays) showChallenge(answer);
  };
  return html`
    <${Dialog} title="A mob" onClose=${onClose}>
      <p class="muted">Tap all who attack. The defender throws one sign against them all, and each pair is then settled in turn.</p>
      <${ManyPicker} picked=${cast} onChange=${setCast} only=${could} />
      ${mob ? html`<${Option} class="primary big" option=${mob.attack} onDone=${done} />` : html`<button type="button" class="big" disabled>Pick two or more</button>`}
    <//>`;
}
