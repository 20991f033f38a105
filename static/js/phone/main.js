/** A player's phone: one screen at a time, with all that is tapped in a hurry at the bottom. */

import { me } from "../lib/connection.js";
import { start } from "../lib/page.js";
import { html, useLayoutEffect } from "../lib/preact.js";
import { go, useRoute } from "../lib/router.js";
import { useView } from "../lib/views.js";
import { Attention } from "./attention.js";
import { CallButton } from "./calling.js";
import { ChallengeScreen, useChallenges } from "./challenges.js";
import { FightScreen } from "./fight.js";
import { LogScreen } from "./log.js";
import { PowersPanel } from "./powers.js";
import { SheetScreen } from "./sheet.js";
import { StatusScreen } from "./status.js";
import { LookingAlive } from "./tending.js";

function PowersScreen() {
  return html`<div class="page stack or-empty" data-empty="You have no powers to use from here."><${PowersPanel} /><${LookingAlive} /></div>`;
}

/** @type {Record<string, {label: string, Screen: (props: any) => any}>} */
const SCREENS = {
  status: { label: "Status", Screen: StatusScreen },
  challenge: { label: "Challenge", Screen: ChallengeScreen },
  fight: { label: "Fight", Screen: FightScreen },
  powers: { label: "Powers", Screen: PowersScreen },
  sheet: { label: "Sheet", Screen: SheetScreen },
  log: { label: "Log", Screen: LogScreen },
};

function Phone() {
  const [named, ...path] = useRoute();
  const status = useView("my_status");
  const fighting = Boolean(useView("my_turn"));
  const { busy, loaded, open } = useChallenges();
  // A card scanned again in mid-challenge comes back to the step that was left.
  useLayoutEffect(() => {
    if (loaded && open.length && !named) go("/challenge", { replace: true });
  }, [loaded]);
  const name = Object.hasOwn(SCREENS, named) ? named : "status";
  const { Screen } = SCREENS[name];
  const offered = { fight: fighting, challenge: busy || Boolean(status?.parts.includes("challenges")) };
  const tabs = Object.entries(SCREENS).filter(([key]) => key === name || (offered[key] ?? true));
  return html`
    <header class="top">
      <h1>${status?.name ?? me.name}</h1>
      ${status && html`<span class="own-code" title="Your public code"><span class="unseen">Public code </span>${status.code}</span>`}
      ${status && html`<${CallButton} status=${status} />`}
    </header>
    <${Attention} screen=${name} />
    <main>${status && html`<${Screen} status=${status} path=${path} />`}</main>
    <nav class="screens" aria-label="Screens">
      ${tabs.map(([key, { label }]) => html`<a key=${key} href="#/${key}" aria-current=${key === name ? "page" : null}>${label}</a>`)}
    </nav>`;
}

start(Phone);
