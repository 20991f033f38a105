/** A value that lives outside any component, and redraws those that use it. */

import { useLayoutEffect, useState } from "./preact.js";

/** @template T */
export class Cell {
  /** @param {T} value */
  constructor(value) {
    this.value = value;
    /** @type {Set<() => void>} */
    this.listeners = new Set();
  }

  /** @param {T} value */
  set(value) {
    if (value === this.value) return;
    this.value = value;
    for (const listener of [...this.listeners]) listener();
  }
}

/**
 * @template T
 * @param {Cell<T>} cell
 * @returns {T}
 */
export function useCell(cell) {
  const [, redraw] = useState({});
  const drawn = cell.value;
  useLayoutEffect(() => {
    const listener = () => redraw({});
    cell.listeners.add(listener);
    if (cell.value !== drawn) listener();
    return () => cell.listeners.delete(listener);
  }, [cell]);
  return drawn;
}

/**
 * A cell that this device remembers. Where the browser refuses storage, it lasts as long as the page.
 * @template T
 * @param {string} name
 * @param {T} usual
 * @param {"localStorage" | "sessionStorage"} [where]
 * @returns {Cell<T>}
 */
export function remembered(name, usual, where = "localStorage") {
  const cell = new Cell(usual);
  try {
    const storage = window[where];
    cell.value = JSON.parse(storage.getItem(name) ?? "null") ?? usual;
    cell.listeners.add(() => storage.setItem(name, JSON.stringify(cell.value)));
  } catch {}
  return cell;
}
