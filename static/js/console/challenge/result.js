/** How a challenge ended, and the one that this tablet last saw end. */

import { remembered } from "../../lib/cell.js";

/**
 * With whether this tablet's own tap closed it.
 * @type {import("../../lib/cell.js").Cell<{id: string, prompt: number, own: boolean} | null>}
 */
export const lastChallenge = remembered("last-challenge", null, "sessionStorage");

/** @param {any} challenge */
export function leaderOf({ sides, leader }) {
  return sides.find((/** @type {any} */ side) => side.seat === leader);
}

/** @param {any} challenge One that has closed. */
export function verdictOf(challenge) {
  const winner = leaderOf(challenge);
  return winner ? `${winner.name} wins.` : "Called off.";
}
