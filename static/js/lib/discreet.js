// @ts-check
/** Whether this tablet hides totals and pools, for when players can see its screen. */

import { remembered } from "./cell.js";

export const discreet = remembered("discreet", false);

/** A number stays if it is part of a name, as in "Thug 2", or counts people, as in "46 relent". */
const NUMBER = /(^\d+ |\d+ characters|\p{Lu}\p{L}* \d+)|\d+/gu;

/** What may be shown of a sentence from the log. @param {string} text */
export function discreetly(text) {
  return discreet.value ? text.replace(NUMBER, (_, harmless) => harmless ?? "•") : text;
}
