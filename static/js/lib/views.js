/** Watching the server's views. Reconnecting is the same as loading: watch everything again. */

import { Cell, useCell } from "./cell.js";
import { current, socket } from "./connection.js";
import { edited } from "./edits.js";
import { useLayoutEffect } from "./preact.js";

/** A screen that is left and returned to at once finds its views still live. */
const LINGER_MS = 1500;

/** @type {Map<string, {cell: Cell<any>, users: number, timer?: number}>} */
const watched = new Map();
const NOTHING = new Cell(undefined);
/** @type {string[]} */
let unsent = [];

/**
 * A topic's view, kept live: undefined while it loads, and null if there is no such thing.
 * A view of each record of a kind is an object by id.
 * @param {string | null | undefined | false} topic Falsy watches nothing.
 * @returns {any}
 */
export function useView(topic) {
  const watch = topic ? watching(topic) : undefined;
  useLayoutEffect(() => {
    if (!topic || !watch) return;
    watch.users += 1;
    return () => {
      watch.users -= 1;
      clearTimeout(watch.timer);
      watch.timer = setTimeout(() => watch.users || forget(topic), LINGER_MS);
    };
  }, [watch]);
  return useCell(watch?.cell ?? NOTHING);
}

/** @param {string} topic */
function watching(topic) {
  let watch = watched.get(topic);
  if (!watch) {
    watch = { cell: new Cell(undefined), users: 0 };
    watched.set(topic, watch);
    if (unsent.push(topic) === 1) queueMicrotask(askForUnsent);
  }
  return watch;
}

function askForUnsent() {
  if (socket.connected) socket.emit("watch", unsent);
  unsent = [];
}

/** @param {string} topic */
function forget(topic) {
  if (watched.delete(topic) && socket.connected) socket.emit("unwatch", [topic]);
}

socket.on("connect", () => {
  socket.emit("watch", [...watched.keys()], () => current.set(true));
});

socket.on("views", (/** @type {Record<string, object>} */ { views = {}, parts = {}, edits = {} }) => {
  for (const [topic, view] of Object.entries(views)) watched.get(topic)?.cell.set(view);
  for (const [topic, changes] of Object.entries(edits)) {
    const cell = watched.get(topic)?.cell;
    if (cell && cell.value !== undefined) cell.set(changes.reduce(edited, cell.value));
  }
  for (const [topic, changed] of Object.entries(parts)) {
    const cell = watched.get(topic)?.cell;
    if (!cell?.value) continue;
    const merged = Object.entries({ ...cell.value, ...changed });
    cell.set(Object.fromEntries(merged.filter(([, part]) => part !== null)));
  }
});
