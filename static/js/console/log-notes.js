// @ts-check
/** A narrator's one-line notes: writing one, and finding it on a character's screen. */

import { act } from "../lib/acting.js";
import { Act } from "../lib/buttons.js";
import { Dialog, Opens } from "../lib/dialog.js";
import { OtherField } from "../lib/inputs.js";
import { html, useRef, useState } from "../lib/preact.js";
import { toast } from "../lib/toasts.js";
import { useView } from "../lib/views.js";
import { ManyPicker } from "./cast.js";

/** @typedef {{id: string, text: string, author: string, date: string, others: string[]}} Note */

/** @param {{about?: string[], onClose: () => void}} props */
export function Noting({ about: first = [], onClose }) {
  const [text, setText] = useState("");
  const [about, setAbout] = useState(first);
  const sending = useRef(false);
  const cast = useView("cast") ?? {};

  /** @param {Event} event */
  async function submit(event) {
    event.preventDefault();
    if (sending.current) return;
    sending.current = true;
    const { ok } = await act({ do: "add_note", text, about });
    sending.current = false;
    if (!ok) return;
    toast("Noted.", "done");
    onClose();
  }

  const names = about.map((id) => cast[id]?.name).join(", ");
  return html`
    <${Dialog} title="Add a note" onClose=${onClose}>
      <form class="row nowrap" onSubmit=${submit}>
        <${OtherField} label="What happened?" maxlength="300" autofocus value=${text} onChange=${setText} />
        <button class="primary" disabled=${!text.trim()}>Add</button>
      </form>
      <p class="muted one-line">${names ? `About ${names}` : "Tap whoever it is about."}</p>
      <${ManyPicker} picked=${about} onChange=${setAbout} />
    <//>`;
}

/** @param {{id: string}} props */
function Notes({ id }) {
  /** @type {Note[] | undefined} */
  const notes = useView(`notes_on/${id}`)?.notes;
  return html`
    <div class="row"><${Opens} label="Add a note…" dialog=${Noting} about=${[id]} /></div>
    ${notes?.length === 0 && html`<p class="empty">No notes yet. They last from night to night, and only staff see them.</p>`}
    <ol class="log">
      ${notes?.map(
        (note) => html`
          <li key=${note.id}>
            <p>${note.text} <small>${note.author}, ${note.date}${note.others.length > 0 && `, also about ${note.others.join(", ")}`}</small></p>
            <${Act} class="quiet" command=${{ do: "remove_note", note: note.id }}
              confirm="It goes from every sheet that it is on. The log keeps it.">Remove…<//>
          </li>`,
      )}
    </ol>`;
}

/** @type {import("./parts.js").Part} */
export const notes = { tabs: { notes: { title: "Notes", Tab: Notes } } };
