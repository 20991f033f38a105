/** A question that must be answered or dismissed before anything else. */

import { floatOver } from "./floating.js";
import { html, useLayoutEffect, useRef, useState } from "./preact.js";

/** @param {{title: string, onClose: () => void, children?: any}} props */
export function Dialog({ title, onClose, children }) {
  const element = useRef();
  useLayoutEffect(() => {
    element.current.showModal();
    return floatOver(element.current);
  }, []);
  const outside = (/** @type {MouseEvent} */ event) => event.target === element.current && onClose();
  // It opens centred. Once tapped it keeps its top, or each change of height would move all its buttons.
  const pin = () => {
    const { top } = element.current.getBoundingClientRect();
    element.current.style.setProperty("--top", `min(${top}px, 45dvh)`); // The screen may yet be turned.
  };
  return html`
    <dialog ref=${element} aria-label=${title} onClose=${onClose} onClick=${outside} onClickCapture=${pin}>
      <div class="stack">
        <header class="spread">
          <h2>${title}</h2>
          <button type="button" class="quiet" onClick=${onClose}>Close</button>
        </header>
        ${children}
      </div>
    </dialog>`;
}

/**
 * A button with a dialog behind it. The rest of the props go to the dialog.
 * @param {{label: any, dialog: (props: any) => any, class?: string, disabled?: boolean, [prop: string]: any}} props
 */
export function Opens({ label, dialog: Opened, class: look, disabled, ...props }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" class=${look} disabled=${disabled} aria-haspopup="dialog" onClick=${() => setOpen(true)}>${label}</button>
    ${open && html`<${Opened} ...${props} onClose=${() => setOpen(false)} />`}`;
}

/**
 * For a dialog that must outlive its button, or keep the props that it was opened with.
 * @param {object} [live] Props that it is given afresh at each drawing.
 * @returns {[(dialog: (props: any) => any, props?: object) => () => void, any]} A maker of `onClick`s, and what to draw.
 */
export function useDialog(live = {}) {
  const [open, setOpen] = useState(null);
  return [
    (dialog, props) => () => setOpen({ dialog, props }),
    open && html`<${open.dialog} ...${live} ...${open.props} onClose=${() => setOpen(null)} />`,
  ];
}
