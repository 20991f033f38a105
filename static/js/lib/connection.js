/** The socket, and whether what is on screen can be trusted. */

import { io } from "../../vendor/socket.io-client/socket.io.esm.min.js";
import { Cell } from "./cell.js";

/** @type {{role: string, id: string, name: string}} */
export const me = /** @type {any} */ ({ ...document.body.dataset });

const BEAT_MS = me.role === "player" ? 8000 : 2500;
const BEAT_PATIENCE_MS = 3000;
const WAKING_PATIENCE_MS = 900;

export const socket = io({
  transports: ["websocket"],
  reconnectionDelay: 200,
  reconnectionDelayMax: 1000,
  timeout: 4000,
});

/** False from the moment that we might have missed a push until every view has been loaded afresh. */
export const current = new Cell(false);
/** Why the server can't save, if it can't. */
export const trouble = new Cell("");

let clockOffset = 0;

/** The server's time in seconds: a tablet with no internet may be minutes out. */
export function now() {
  return Date.now() / 1000 + clockOffset;
}

/** @param {{now: number, trouble: string}} pulse */
function feel(pulse) {
  clockOffset = pulse.now - Date.now() / 1000;
  trouble.set(pulse.trouble);
}

/**
 * Socket.IO would take 45 s to notice a dead link, so ask, and start again if no answer comes.
 * One connection loses no push and reorders none, so an answer means that we are current.
 * @param {number} patience
 * @returns {Promise<boolean>}
 */
async function beat(patience) {
  const asked = socket.id;
  try {
    feel(await socket.timeout(patience).emitWithAck("beat"));
    return true;
  } catch {
    if (socket.connected && socket.id === asked) socket.disconnect().connect();
    return false;
  }
}

async function wake() {
  if (document.hidden) return;
  if (!socket.connected) {
    socket.disconnect().connect();
  } else if (current.value) {
    current.set(false);
    if (await beat(WAKING_PATIENCE_MS)) current.set(true);
  }
}

socket.on("views", feel);
socket.on("disconnect", (/** @type {string} */ reason) => {
  current.set(false);
  if (reason === "io server disconnect") setTimeout(() => socket.connect(), 500);
});
socket.on("signed_out", () => location.replace("/"));
socket.on("restored", () => location.reload());
socket.on("connect_error", (/** @type {Error} */ error) => {
  if (error.message === "signed_out") location.replace("/");
});
document.addEventListener("visibilitychange", wake);
window.addEventListener("online", wake);
setInterval(() => socket.connected && !document.hidden && beat(BEAT_PATIENCE_MS), BEAT_MS);
