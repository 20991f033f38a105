// @ts-check
/** What a player has half typed or picked. It outlasts a change of screen, and a reload. */

import { remembered, useCell } from "../lib/cell.js";
import { me } from "../lib/connection.js";

/** @type {import("../lib/cell.js").Cell<Record<string, any>>} */
const drafts = remembered(`drafts ${me.id}`, {}, "sessionStorage");

/**
 * As `useState`, but kept under a name until it is set to undefined.
 * @template T
 * @param {string} name
 * @param {T} usual
 * @returns {[T, (value: T | undefined) => void]}
 */
export function useDraft(name, usual) {
  return [useCell(drafts)[name] ?? usual, (value) => drafts.set({ ...drafts.value, [name]: value })];
}
