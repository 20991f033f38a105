/** Picking someone: a character or, by name, someone with no sheet. */

import { Dialog } from "../lib/dialog.js";
import { OtherField } from "../lib/inputs.js";
import { html, useState } from "../lib/preact.js";
import { useView } from "../lib/views.js";
import { CastPicker } from "./cast.js";

/** @typedef {{character?: string, name?: string}} Party */

/** @returns {(party: Party) => string} */
export function useNames() {
  const cast = useView("cast");
  return (party) => cast?.[party.character ?? ""]?.name ?? party.name ?? "";
}

/**
 * `known` are names to offer as they are typed. `sheetsOnly` takes the typed name away.
 * @param {{title: string, onPick: (party: Party) => void, onClose: () => void, besides?: (string | undefined)[],
 *   known?: string[], sheetsOnly?: boolean}} props
 */
export function PartyDialog({ title, onPick, onClose, besides = [], known = [], sheetsOnly = false }) {
  const [typed, setTyped] = useState("");
  const submit = (/** @type {Event} */ event) => {
    event.preventDefault();
    setTyped("");
    onPick({ name: typed.trim() });
  };
  // A tile that is picked stays where it is, so that a doubled tap can't land on its neighbour.
  const marks = Object.fromEntries(besides.filter(Boolean).map((id) => [id, "Already picked"]));
  return html`
    <${Dialog} title=${title} onClose=${onClose}>
      <${CastPicker} marks=${marks} onPick=${(/** @type {string} */ character) => marks[character] || onPick({ character })} />
      ${
        !sheetsOnly &&
        html`
          <form class="row nowrap" onSubmit=${submit}>
            <${OtherField} label="No sheet? Type a name" list="known-parties" value=${typed} onChange=${setTyped} />
            <datalist id="known-parties">${known.map((name) => html`<option value=${name} />`)}</datalist>
            <button disabled=${!typed.trim()}>Use it</button>
          </form>`
      }
    <//>`;
}

/**
 * A button that asks who.
 * @param {{title: string, onPick: (party: Party) => void, besides?: (string | undefined)[], known?: string[],
 *   sheetsOnly?: boolean, class?: string, children?: any}} props
 */
export function PartyButton({ onPick, children, class: look, ...asking }) {
  const [open, setOpen] = useState(false);
  const pick = (/** @type {Party} */ party) => {
    setOpen(false);
    onPick(party);
  };
  return html`
    <button type="button" class=${look} aria-haspopup="dialog" onClick=${() => setOpen(true)}>${children}</button>
    ${open && html`<${PartyDialog} ...${asking} onPick=${pick} onClose=${() => setOpen(false)} />`}`;
}
