/** What this tablet remembers of fights and challenges from one screen to the next. */

import { remembered } from "../../lib/cell.js";

/**
 * The challenge that this tablet last saw close, and whether its own tap closed it.
 * @type {import("../../lib/cell.js").Cell<{id: string, prompt: number, own: boolean} | null>}
 */
export const lastChallenge = remembered("last-challenge", null, "sessionStorage");

/**
 * Whom each character last went for.
 * @type {import("../../lib/cell.js").Cell<Record<string, string>>}
 */
export const lastTargets = remembered("targets", {}, "sessionStorage");
