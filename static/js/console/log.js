/** The log, from which older entries are undone. */

import { Act } from "../lib/buttons.js";
import { useCell } from "../lib/cell.js";
import { Dialog, Opens, useDialog } from "../lib/dialog.js";
import { discreet, discreetly } from "../lib/discreet.js";
import { Toggle } from "../lib/inputs.js";
import { html } from "../lib/preact.js";
import { clockTime } from "../lib/time.js";
import { useView } from "../lib/views.js";
import { Noting } from "./log-notes.js";

/** @param {{path: string[]}} props */
export function LogScreen({ path: [before] }) {
  const lines = useView(before ? `log/${before}` : "log")?.lines;
  const oldest = lines?.at(-1)?.serial;
  return html`
    <section class="page stack">
      <header class="spread">
        <h2>Log</h2>
        <div class="row">
          <${Toggle} on=${useCell(discreet)} onChange=${(/** @type {boolean} */ on) => discreet.set(on)}>Hide totals<//>
          <${Opens} label="Add a note…" dialog=${Noting} />
        </div>
      </header>
      <${Lines} lines=${lines} />
      <div class="row">
        ${before && html`<a class="button" href="#/log">Newest</a>`}
        ${oldest > 1 && html`<a class="button" href="#/log/${oldest}">Older</a>`}
      </div>
    </section>`;
}

/** @param {{lines?: any[], plain?: boolean}} props `plain` offers no undo. */
export function Lines({ lines, plain = false }) {
  const [opens, dialog] = useDialog();
  if (!lines) return null;
  if (!lines.length) return html`<p class="empty">Nothing has happened yet.</p>`;
  return html`
    <ol class="log">
      ${lines.map(
        (line) => html`
          <li key=${line.serial} class=${line.undone ? "undone" : ""}>
            <time>${clockTime(line.at)}</time>
            <${Said} line=${line} />
            ${line.undoable && !plain && html`<button type="button" class="quiet" aria-haspopup="dialog" onClick=${opens(Undoing, { serial: line.serial })}>Undo…</button>`}
          </li>`,
      )}
    </ol>
    ${dialog}`;
}

/** One action on many is one line, which opens. @param {{line: any}} props */
function Said({ line: { sentences, summary, by, undone } }) {
  useCell(discreet);
  const said = html`<p>${discreetly((summary ?? sentences).join(" "))} <small>${by}${undone && ", undone"}</small></p>`;
  if (!summary) return said;
  return html`
    <details class="many">
      <summary>${said}</summary>
      ${sentences.map((/** @type {string} */ sentence) => html`<p>${discreetly(sentence)}</p>`)}
    </details>`;
}

/** @param {{serial: number, onClose: () => void}} props */
function Undoing({ serial, onClose }) {
  const chain = useView(`undoing/${serial}`);
  const later = chain?.later ?? [];
  const command = {
    do: "undo",
    entry: serial,
    with_later: later.map((/** @type {any} */ line) => line.serial),
  };
  return html`
    <${Dialog} title="Undo" onClose=${onClose}>
      ${chain === null && html`<p>That can no longer be undone.</p>`}
      ${
        chain &&
        html`
          <div class="lead"><${Said} line=${chain.entry} /></div>
          <p class="muted">${later.length ? "These depend on it, and would go with it:" : "Nothing later depends on it."}</p>
          ${later.length > 0 && html`<${Lines} lines=${later} plain />`}
          ${
            chain.refusal
              ? html`<p class="problem">${discreetly(chain.refusal)}</p>`
              : html`
                <${Act} class="primary big" command=${command} onDone=${onClose}>
                  ${later.length ? `Undo all ${later.length + 1}` : "Undo it"}
                <//>`
          }`
      }
    <//>`;
}
