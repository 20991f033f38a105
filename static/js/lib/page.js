/** What every live page has around its own screens. */

import { Overruling } from "./acting.js";
import { useCell } from "./cell.js";
import { current, trouble } from "./connection.js";
import { guardDoubledTaps } from "./doubled-taps.js";
import { Floating } from "./floating.js";
import { unanswered } from "./outbox.js";
import { html, render, useEffect, useState } from "./preact.js";
import { Toasts } from "./toasts.js";

/**
 * True once something has been so for a while: a blink isn't worth a banner.
 * @param {boolean} so
 * @param {number} ms
 */
function useLasting(so, ms) {
  const [lasted, setLasted] = useState(false);
  useEffect(() => {
    setLasted(false);
    const timer = so ? setTimeout(() => setLasted(true), ms) : 0;
    return () => clearTimeout(timer);
  }, [so]);
  return so && lasted;
}

function Connection() {
  const cannotSave = useCell(trouble);
  const behind = useLasting(!useCell(current), 250);
  const sending = useLasting(Object.keys(useCell(unanswered)).length > 0, 1200);
  const waiting = sending ? " Your last tap hasn't been confirmed yet." : "";
  const news = behind ? `Reconnecting: this screen may be out of date.${waiting}` : cannotSave || waiting;
  return html`<div class="connection" role="alert">${news && html`<p>${news}</p>`}</div>`;
}

/** @param {() => any} App */
export function start(App) {
  const root = /** @type {HTMLElement} */ (document.getElementById("app"));
  root.replaceChildren();
  guardDoubledTaps();
  render(html`<${App} /><${Floating}><${Connection} /><${Toasts} /><//><${Overruling} />`, root);
}
