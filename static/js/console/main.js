/** The narrators' console. */

import { start } from "../lib/page.js";
import { html } from "../lib/preact.js";
import { useRoute } from "../lib/router.js";
import { useView } from "../lib/views.js";
import { Alerts } from "./alerts.js";
import { Bar } from "./bar.js";
import { Reopening } from "./challenge/reopening.js";
import { ChallengeScreen } from "./challenge/screen.js";
import { CharacterScreen } from "./character/screen.js";
import { Home } from "./home/screen.js";
import { LogScreen } from "./log.js";
import { PARTS, Panels } from "./parts.js";
import { ScenesScreen } from "./scenes.js";

const SCREENS = Object.assign(
  { challenge: ChallengeScreen, character: CharacterScreen, log: LogScreen, scenes: ScenesScreen },
  ...PARTS.map((part) => part.screens),
);

function Console() {
  const [name, ...path] = useRoute();
  // Held here, so that going home draws at once.
  useView("cast");
  useView("open_challenges");
  const Screen = Object.hasOwn(SCREENS, name) ? SCREENS[name] : Home;
  return html`
    <${Bar} />
    <${Reopening} />
    <${Panels} at="Strip" />
    <main><${Screen} path=${path} /></main>
    <${Alerts} />`;
}

start(Console);
