/** Something that is in effect on a character: a power, a drug or a wound to the legs. */

import { Option } from "../lib/buttons.js";
import { Opens } from "../lib/dialog.js";
import { Lasts } from "../lib/lasting.js";
import { html } from "../lib/preact.js";
import { Health } from "./powers/helper.js";
import { Rewording } from "./powers/words.js";

/**
 * `more` follows the time that it has left. With `borne`, it says whom it is on, and not who caused it.
 * @param {{effect: any, more?: string | false, borne?: boolean}} props
 */
export function Effect({ effect, more, borne = false }) {
  const waits = effect.fire && !effect.ends_at;
  const lasts = waits
    ? "until fired"
    : (effect.ends_at || effect.span) && html`<${Lasts} effect=${effect} />${effect.ends_at && " left"}`;
  const whose = borne ? `on ${effect.bearer_name}` : effect.cause && `from ${effect.cause}`;
  const facts = [lasts, more, effect.uses && `${effect.uses} to use`, effect.upkeep].filter(Boolean);
  const masks = typeof effect.face === "string";
  return html`
    <div class="panel list powers-effect" role="group" aria-label=${effect.name}>
      <div class="spread nowrap">
        <div>
          <b>${effect.name}</b> ${whose} <small>${facts.map((fact, place) => html`${place > 0 && ", "}${fact}`)}</small>
          ${effect.secret && html` <span class="badge">They don't know</span>`}
          ${effect.words && html`<p>“${effect.words}”</p>`}
          ${effect.trigger && html`<p>Trigger: ${effect.trigger}</p>`}
          ${masks && html`<p>Seen as ${effect.face || "a stranger"}</p>`}
          <p class="muted">${effect.note}</p>
        </div>
        <${Option} option=${effect.end} brief />
      </div>
      <div class="row">
        ${effect.fire && html`<${Option} option=${effect.fire} brief />`}
        ${effect.again && html`<${Option} option=${effect.again} />`}
        ${(effect.asks || masks) && html`<${Opens} label=${masks ? "Name the face…" : "Words…"} dialog=${Rewording} effect=${effect} />`}
        <${Health} helper=${effect} />
      </div>
    </div>`;
}
