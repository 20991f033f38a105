import { FreshBlowStrip } from "./after-blows.js";
import { BlowsPanel } from "./blows.js";
import { FrenzyButton } from "./frenzy.js";
import { Health } from "./health.js";
import { RunningFights } from "./running.js";
import { FightScreen } from "./screen.js";

/** @type {import("../parts.js").Part} */
export const fights = {
  screens: { fight: FightScreen },
  menu: [{ label: "Fights", path: "/fight" }],
  tabs: { health: { title: "Health", Tab: Health } },
  Strip: FreshBlowStrip,
  Home: RunningFights,
  One: FrenzyButton,
  Pair: BlowsPanel,
};
