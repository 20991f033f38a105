import { Castings } from "./castings.js";
import { PowerTools, RoomScreen } from "./contests.js";
import { LookUpKey, LookUpScreen } from "./look-up.js";
import { PairPowers, PowerButtons, PowersTab } from "./panels.js";
import { ReadingScreen } from "./reading.js";
import { SightScreen } from "./sight.js";

/** @type {import("../parts.js").Part} */
export const powers = {
  screens: { room: RoomScreen, sight: SightScreen, reading: ReadingScreen, "look-up": LookUpScreen },
  menu: [{ label: "Look up powers and rules", path: "/look-up" }],
  tabs: { powers: { title: "Powers", Tab: PowersTab } },
  Strip: LookUpKey,
  Home: Castings,
  One: PowerButtons,
  Pair: PairPowers,
  Challenge: PowerTools,
};
