/** Notices to one player, a scene or everyone, and who has read them. */

import { Act } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Choice, LongField } from "../../lib/inputs.js";
import { html, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { CastPicker } from "../cast.js";
import { Waiting } from "./waiting.js";

const EVERYONE = "everyone";
const ONE = "one";

/** @param {{path: string[]}} props */
export function NoticesScreen({ path: [id] }) {
  const board = useView("notices");
  if (!board) return null;
  return html`
    <section class="page stack">
      <h2>Notices</h2>
      ${board.switched_on ? html`<${Writing} key=${id} first=${id} />` : html`<p class="empty">Notices are switched off in the rules.</p>`}
      <div class="list">
        ${board.notices.map(
          (/** @type {any} */ one) => html`
            <${Waiting} key=${one.id} title=${one.text} since=${one.at}
              about=${[`${one.sender} to ${one.audience}`, `Read by ${one.read}${one.of ? ` of ${one.of}` : ""}`]}>
              <${Act} class="quiet" command=${{ do: "retract_notice", notice: one.id }}>Take down<//>
            <//>`,
        )}
      </div>
    </section>`;
}

/** @param {{first?: string}} props The character to write to, if one was picked on the way here. */
function Writing({ first }) {
  const cast = useView("cast");
  const scenes = Object.values(useView("scenes") ?? {});
  const [to, setTo] = useState(first ? ONE : EVERYONE);
  const [character, setCharacter] = useState(first);
  const [picking, setPicking] = useState(false);
  const [text, setText] = useState("");
  const choices = [
    [EVERYONE, "Everyone"],
    ...scenes.map((scene) => [scene.id, scene.name]),
    [ONE, cast?.[character]?.name ?? "One player…"],
  ];
  const audience = { [EVERYONE]: {}, [ONE]: { character } }[to] ?? { scene: to };
  const name = choices.find(([key]) => key === to)?.[1];
  const picked = (/** @type {string} */ id) => {
    setCharacter(id);
    setTo(ONE);
    setPicking(false);
  };
  return html`
    <${Choice} label="To" choices=${choices} value=${to} onPick=${(/** @type {string} */ key) => (key === ONE ? setPicking(true) : setTo(key))} />
    <${LongField} label="Notice" maxlength="1000" value=${text} onChange=${setText} />
    <${Act} class="primary big" disabled=${!text.trim() || !name} command=${{ do: "send_notice", text, ...audience }} onDone=${() => setText("")}>
      Send to ${to === EVERYONE ? "everyone" : name}
    <//>
    ${
      picking &&
      html`
        <${Dialog} title="To whom?" onClose=${() => setPicking(false)}>
          <${CastPicker} only=${(/** @type {any} */ one) => !one.npc} onPick=${picked} />
        <//>`
    }`;
}
