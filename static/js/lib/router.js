/** The screen is named in the address's hash, so that a reload comes back to the same place. */

import { Cell, useCell } from "./cell.js";

const hash = new Cell(location.hash);
window.addEventListener("hashchange", () => hash.set(location.hash));

/** `#/pick/3-1/4-1` is `["pick", "3-1", "4-1"]`. */
export function useRoute() {
  return useCell(hash).split("/").slice(1).filter(Boolean);
}

/**
 * @param {string} path Such as `/challenge/7-1`.
 * @param {{replace?: boolean}} [how]
 */
export function go(path, { replace = false } = {}) {
  if (replace) location.replace(`#${path}`);
  else location.hash = path;
  hash.set(location.hash);
}
