// @ts-check
/** What a narrator types for a power: the order and its trigger, or the name that a mask wears. */

import { act } from "../../lib/acting.js";
import { Act } from "../../lib/buttons.js";
import { Dialog } from "../../lib/dialog.js";
import { Field } from "../../lib/inputs.js";
import { html, useEffect, useRef, useState } from "../../lib/preact.js";

/** @typedef {{words: string, trigger: string, face: string}} Typed */

/**
 * `asks` labels the words, and is empty for a power that has none.
 * @param {{asks: string, disguises: boolean, typed: Typed, onChange: (typed: Typed) => void}} props
 */
export function WordFields({ asks, disguises, typed, onChange }) {
  const bound = (/** @type {keyof Typed} */ field) => ({
    value: typed[field],
    onChange: (/** @type {string} */ value) => onChange({ ...typed, [field]: value }),
  });
  return html`
    ${
      asks &&
      html`
        <${Field} label=${asks} maxlength="500" ...${bound("words")} />
        <${Field} label="The trigger" maxlength="500" placeholder="If it waits for one" ...${bound("trigger")} />`
    }
    ${disguises && html`<${Field} label="The name on fooled players' phones" placeholder="A stranger" ...${bound("face")} />`}`;
}

/** @param {{effect: any, onClose: () => void}} props */
export function Rewording({ effect, onClose }) {
  return html`
    <${Dialog} title="${effect.name} on ${effect.bearer_name}" onClose=${onClose}>
      <${WordsForm} effect=${effect} onDone=${onClose} />
    <//>`;
}

/** With no `onDone` it stands on a screen, and leaving that saves what was typed. @param {{effect: any, onDone?: () => void}} props */
export function WordsForm({ effect, onDone }) {
  const [typed, setTyped] = useState({
    words: effect.words,
    trigger: effect.trigger ?? "",
    face: effect.face ?? "",
  });
  const command = { do: "reword_effect", character: effect.bearer, effect: effect.id, ...typed };
  const same = Object.entries(typed).every(([field, value]) => value.trim() === (effect[field] ?? ""));
  const leaving = useRef();
  leaving.current = () => same || onDone || act(command);
  useEffect(() => () => leaving.current(), []);
  return html`
    <${WordFields} asks=${effect.asks} disguises=${effect.face !== null} typed=${typed} onChange=${setTyped} />
    <${Act} class="primary" command=${command} disabled=${same} onDone=${onDone}>Save<//>`;
}
