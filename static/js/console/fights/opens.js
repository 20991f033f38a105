/** A button with a dialog behind it. */

import { html, useState } from "../../lib/preact.js";

/** @param {{label: string, dialog: (props: any) => any, [prop: string]: any}} props The rest go to the dialog. */
export function Opens({ label, dialog: Dialog, ...props }) {
  const [open, setOpen] = useState(false);
  return html`
    <button type="button" onClick=${() => setOpen(true)}>${label}</button>
    ${open && html`<${Dialog} ...${props} onClose=${() => setOpen(false)} />`}`;
}
