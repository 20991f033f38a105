/** A challenge that has closed: what it did, and where to go next. */

import { Option } from "../../lib/buttons.js";
import { me } from "../../lib/connection.js";
import { html, useEffect, useState } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { showChallenge } from "../opening.js";

/** Its buttons appear where Accept was, and must not catch the second half of a doubled tap. */
const SETTLING_MS = 350;

/** @param {{challenge: any}} props */
export function Aftermath({ challenge }) {
  const next = Object.values(useView("open_challenges") ?? {}).find((one) => one.narrator === me.id);
  const [settling, setSettling] = useState(true);
  useEffect(() => {
    const timer = setTimeout(() => setSettling(false), SETTLING_MS);
    return () => clearTimeout(timer);
  }, []);
  const [path, label] = challenge.fight ? [`/fight/${challenge.fight}`, "Back to the fight"] : ["/", "Done"];
  const news = [...challenge.outcome, ...challenge.urges];
  return html`
    ${news.length > 0 && html`<ul class="outcome">${news.map((sentence) => html`<li>${sentence}</li>`)}</ul>`}
    <div class="onward ${settling ? "settling" : ""}">
      ${challenge.stake && html`<${Option} class="big" option=${challenge.stake} onDone=${showChallenge} />`}
      ${next && html`<a class="button big option" href="#/challenge/${next.id}"><span>Next</span> <small>${next.title}</small></a>`}
      <a class="button big primary" href="#${path}">${label}</a>
    </div>`;
}
