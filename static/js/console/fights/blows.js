/** What one character can do to another by force. Only what is legal shows, and the rest is a tap away. */

import { Act, Option } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { showChallenge } from "../opening.js";
import { Holds } from "./holds.js";
import { showFight, useFights } from "./running.js";

/** @typedef {{by: string, against: string, said?: string}} Pair */

/** On the home screen. @param {Pair} props */
export function BlowsPanel({ by, against, said }) {
  const blows = useView(`blows/${by}/${against}`);
  const fight = useFights().find(({ members }) => members.includes(by) || members.includes(against));
  if (!blows) return null;
  return html`
    <${Blows} by=${by} against=${against} said=${said}>
      ${
        fight
          ? html`<a class="button" href="#/fight/${fight.id}">To the fight</a>`
          : html`<${Act} command=${{ do: "start_fight", cast: [by, against] }} onDone=${showFight}>Start a fight<//>`
      }
    <//>
    <${Holds} holds=${blows.holds} />`;
}

/** @param {Pair & {children?: any}} props */
export function Blows({ by, against, said, children }) {
  const blows = useView(`blows/${by}/${against}`);
  if (!blows) return null;
  return html`
    <div class="actions thirds" role="group" aria-label="Attacks">
      ${blows.main && html`<${Blow} class="primary big" option=${blows.main} said=${said} />`}
      ${blows.usual.map((/** @type {any} */ option) => html`<${Blow} key=${option.label} option=${option} />`)}
      <${Opens} label="Other…" dialog=${Others} options=${blows.rest} />
      ${blows.care.map((/** @type {any} */ option) => html`<${Option} key=${option.label} option=${option} />`)}
      ${blows.diablerie.length > 0 && html`<${Opens} label="Diablerie…" dialog=${Diablerie} options=${blows.diablerie} />`}
      ${children}
    </div>`;
}

/** @param {{option: any, class?: string, said?: string, onClose?: () => void}} props */
function Blow({ option, onClose, ...rest }) {
  const done = (/** @type {any} */ answer) => {
    onClose?.();
    showChallenge(answer);
  };
  const question =
    option.command.action === "carry"
      ? "A carry has no throw. Has the one to be carried relented?"
      : undefined;
  return html`<${Option} ...${rest} option=${option} confirm=${question} onDone=${done} />`;
}

/** @param {{options: any[], onClose: () => void}} props */
function Others({ options, onClose }) {
  return html`
    <${Dialog} title="Other attacks" onClose=${onClose}>
      <p class="muted">Those that the rules forbid say why. Tap one to overrule.</p>
      <div class="grid two">${options.map((option) => html`<${Blow} option=${option} onClose=${onClose} />`)}</div>
    <//>`;
}

/** @param {{options: any[], onClose: () => void}} props */
function Diablerie({ options, onClose }) {
  const question = (/** @type {any} */ { command }) =>
    command.do === "diablerise" ? "The victim is destroyed, and the diablerist is marked." : undefined;
  return html`
    <${Dialog} title="Diablerie" onClose=${onClose}>
      <p class="muted">The victim must be helpless, and drained of blood.</p>
      ${options.map((option) => html`<${Option} option=${option} confirm=${question(option)} onDone=${showChallenge} />`)}
    <//>`;
}
