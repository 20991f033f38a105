/** Home: the cast on one side and, on the other, what is going on or what those picked can do. */

import { html, useEffect } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { CastPicker } from "../cast.js";
import { One } from "./one.js";
import { Pair } from "./pair.js";
import { noteUsed, Recent } from "./recent.js";
import { Tonight } from "./tonight.js";

/** @param {{path: string[]}} props */
export function Home({ path: [by, against] }) {
  useEffect(() => noteUsed(...[by, against].filter(Boolean)), [by, against]);

  /** Tapping someone who is picked puts them back. @param {string} id */
  function pick(id) {
    if (id === by) go("/");
    else if (id === against || !by) go(`/pick/${by ?? id}`);
    else go(`/pick/${by}/${id}`);
  }

  const marks = { [by]: against ? "Challenger" : "Now tap a defender", [against]: "Defender" };
  return html`
    <div class="home ${against ? "two-picked" : by ? "one-picked" : ""}">
      <${CastPicker} marks=${marks} onPick=${pick}><${Recent} marks=${marks} onPick=${pick} /><//>
      <section class="side stack" key=${`${by}/${against}`} aria-label="What next">
        ${against ? html`<${Pair} by=${by} against=${against} />` : by ? html`<${One} id=${by} />` : html`<${Tonight} />`}
      </section>
    </div>`;
}
