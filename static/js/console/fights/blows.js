/** What one character can do to another by force. Only what is legal shows, and the rest is a tap away. */

import { Act, Option, sharedReason } from "../../lib/buttons.js";
import { Dialog, Opens } from "../../lib/dialog.js";
import { html } from "../../lib/preact.js";
import { useView } from "../../lib/views.js";
import { showChallenge } from "../opening.js";
import { Trading } from "./handing-over.js";
import { Holds } from "./holds.js";
import { Mobbing } from "./mob.js";
import { showFight, useFights } from "./running.js";

/** @typedef {{by: string, against: string, said?: string}} Pair */

/** On the home screen. @param {Pair} props */
export function BlowsPanel({ by, against, said }) {
  const blows = useView(`blows/${by}/${against}`);
  const fight = useFights().find(({ members }) => members.includes(by) || members.includes(against));
  if (!blows) return null;
  return html`
    <${Blows} by=${by} against=${against} said=${said} urgent=${Boolean(fight)}>
      ${
        fight
          ? html`<a class="button" href="#/fight/${fight.id}">To the fight</a>`
          : html`<${Act} command=${{ do: "start_fight", cast: [by, against] }} onDone=${showFight}>Start a fight<//>`
      }
    <//>
    <${Holds} holds=${blows.holds} />`;
}

/**
 * `settled` is for the fight screen, which settles blows itself: "with results" when it shows the main one.
 * `opens` makes a button whose dialog outlives this panel.
 * @param {Pair & {urgent?: boolean, settled?: "here" | "with results", opens?: Function, children?: any}} props
 */
export function Blows({ by, against, said, urgent = true, settled, opens = opensHere, children }) {
  const blows = useView(`blows/${by}/${against}`);
  if (!blows) return null;
  const stays = Boolean(settled);
  const main =
    settled === "with results"
      ? html`<${Blow} option=${blows.main} label="Attack…" small="The whole challenge" />`
      : blows.main &&
        html`<${Blow} class=${urgent ? "primary big" : ""} option=${blows.main} said=${said} stays=${stays} />`;
  return html`
    ${blows.warning && settled !== "with results" && html`<p class="problem">${blows.warning}</p>`}
    <div class="actions thirds" role="group" aria-label="Attacks">
      ${main}
      ${blows.usual.map((/** @type {any} */ option) => html`<${Blow} key=${option.label} option=${option} stays=${stays} />`)}
      ${blows.mobs && opens("Mob…", Mobbing, { by, against, stays })}
      <${Opens} label="Other…" dialog=${Others} options=${blows.rest} stays=${stays} />
      ${blows.care.map((/** @type {any} */ option) => html`<${Option} key=${option.label} option=${option} />`)}
      ${blows.diablerie.length > 0 && html`<${Opens} label="Diablerie…" dialog=${Diablerie} options=${blows.diablerie} />`}
      ${opens("Give or loot…", Trading, { by, against })}
      ${children}
    </div>`;
}

/** @type {import("./acting.js").Opener} */
const opensHere = (label, dialog, props) => html`<${Opens} label=${label} dialog=${dialog} ...${props} />`;

/** @param {{option: any, stays?: boolean, onClose?: () => void, [prop: string]: any}} props */
function Blow({ option, stays, onClose, ...rest }) {
  const { action } = option.command;
  // A thrown body is aimed on the challenge screen.
  const settledHere = stays && ["attack", "grapple"].includes(option.command.do) && action !== "throw";
  const done = (/** @type {any} */ answer) => {
    onClose?.();
    if (!settledHere) showChallenge(answer);
  };
  const question =
    action === "carry" ? "A carry has no throw. Has the one to be carried relented?" : undefined;
  return html`<${Option} ...${rest} option=${option} confirm=${question} onDone=${done} />`;
}

/** @param {{options: any[], stays: boolean, onClose: () => void}} props */
function Others({ options, stays, onClose }) {
  const said = sharedReason(options);
  return html`
    <${Dialog} title="Other attacks" onClose=${onClose}>
      <p class="muted">A dashed one is against the rules. Tap it to overrule them.</p>
      ${said && html`<p class="problem">${said}</p>`}
      <div class="grid two">${options.map((option) => html`<${Blow} option=${option} said=${said} stays=${stays} onClose=${onClose} />`)}</div>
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
