/** Whether this tablet hides totals and pools, for when players can see its screen. */

import { remembered, useCell } from "../lib/cell.js";

export const discreet = remembered("discreet", false);

/** A number stays if it is part of a name, as in "Thug 2", or counts people, as in "46 relent". */
const NUMBER = /(^\d+ |\p{Lu}\p{L}* \d+)|\d+/gu;

/** @returns {(text: string) => string} What may be shown of a sentence from the log. */
export function useDiscretion() {
  const hidden = useCell(discreet);
  return (text) => (hidden ? text.replace(NUMBER, (_, harmless) => harmless ?? "•") : text);
}
