/** Going to a challenge that a command has just opened. */

import { go } from "../lib/router.js";

/** For `onDone`. @param {import("../lib/outbox.js").Answer} answer */
export function showChallenge({ made }) {
  if (made) go(`/challenge/${made}`);
}
