/** Something that is in effect on a character: a power, a drug or a wound to the legs. */

import { Option } from "../lib/buttons.js";
import { Lasts } from "../lib/lasting.js";
import { html } from "../lib/preact.js";
import { StaffText } from "./staff-text.js";

/** @param {{effect: any, more?: string | false}} props `more` follows the time that it has left. */
export function Effect({ effect, more }) {
  const lasts = effect.ends_at || effect.span;
  return html`
    <div class="panel spread nowrap">
      <div>
        <b>${effect.name}</b> <small><${Lasts} effect=${effect} />${effect.ends_at && " left"}${more && (lasts ? `, ${more}` : more)}</small>
        ${effect.secret && html` <span class="badge">They don't know</span>`}
        <p class="muted"><${StaffText} text=${effect.note} /></p>
      </div>
      <${Option} option=${effect.end} brief />
    </div>`;
}
