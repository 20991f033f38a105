/** What this tablet remembers of a fight from one screen to the next. */

import { Cell, remembered } from "../../lib/cell.js";

/** The challenge that this tablet last saw close, whose outcome the fight screen goes on showing. */
export const lastChallenge = new Cell(/** @type {{id: string, prompt: number} | null} */ (null));

/** @type {Cell<Record<string, string>>} Whom each character last went for. */
export const lastTargets = remembered("targets", {}, "sessionStorage");
