/** The socket, and whether what is on screen can be trusted. */

import { io } from "../../vendor/socket.io-client/socket.io.esm.min.js";
import { Cell } from "./cell.js";
import { whenReachable } from "./reach.js";

/** @type {{role: string, id: string, name: string}} */
export const me = /** @type {any} */ ({ ...document.body.dataset });

const BEAT_MS = 1000;
const SUSPICION_MS = 600;
const OVERTAKEN_MS = 150;
const PATIENCE_MS = { waking: 900, beat: 3000, loading: 10_000, firstTry: 1200, lastTry: 10_000 };
const BETWEEN_TRIES_MS = 250;

export const socket = io({
  auth: { edits: true },
  transports: ["websocket"],
  reconnection: false,
  timeout: PATIENCE_MS.lastTry,
});

/** False from the moment that we might have missed a push until every view has been loaded afresh. */
export const current = new Cell(false);
/** Why the server can't save, if it can't. */
export const trouble = new Cell("");

let clockOffset = 0;
let revision = 0;
let failedTries = 0;
let stopWaiting = () => {};
/** @type {string | undefined} The connection on which a beat is still unanswered. */
let beatingOn;

/** The server's time in seconds: a tablet with no internet may be minutes out. */
export function now() {
  return Date.now() / 1000 + clockOffset;
}

/** How far the journal had got in what is on screen. */
export function seen() {
  return revision;
}

/** @param {{revision: number, now: number, trouble: string}} pulse */
function feel(pulse) {
  revision = pulse.revision;
  clockOffset = pulse.now - Date.now() / 1000;
  trouble.set(pulse.trouble);
}

/** A try that is made just before the Wi-Fi returns hangs, so the first is brief. A slow link gets longer. */
function reconnect() {
  stopWaiting();
  socket.disconnect();
  socket.sendBuffer = []; // Only the outbox may decide whether an old tap is sent again.
  socket.io.timeout(Math.min(PATIENCE_MS.firstTry * 2 ** failedTries, PATIENCE_MS.lastTry));
  socket.connect();
}

function reconnectWhenReachable() {
  stopWaiting();
  const pause = setTimeout(
    () => {
      stopWaiting = whenReachable(reconnect);
    },
    BETWEEN_TRIES_MS * Math.min(failedTries - 1, 8),
  );
  stopWaiting = () => clearTimeout(pause);
}

/**
 * Socket.IO would take 45 s to notice a dead link, so ask, and start again if no answer comes.
 * One connection loses no push and reorders none, so an answer means that we are current.
 * @param {number} patience
 * @returns {Promise<boolean>}
 */
async function beat(patience) {
  const asked = socket.id;
  let answered = false;
  let stopAsking = () => {};
  const giveUp = () => !answered && socket.connected && socket.id === asked && reconnect();
  // If a later request overtakes the beat, the Wi-Fi and the server are well and only this link is dead.
  const suspicion = setTimeout(() => {
    if (current.value) stopAsking = whenReachable(() => setTimeout(giveUp, OVERTAKEN_MS));
  }, SUSPICION_MS);
  beatingOn = asked;
  try {
    feel(await socket.timeout(patience).emitWithAck("beat"));
    answered = true;
  } catch {
    giveUp();
  }
  clearTimeout(suspicion);
  stopAsking();
  if (beatingOn === asked) beatingOn = undefined;
  return answered;
}

async function wake() {
  if (document.hidden) return;
  if (!socket.connected) {
    failedTries = 0;
    reconnect();
  } else if (current.value) {
    current.set(false);
    if (await beat(PATIENCE_MS.waking)) current.set(true);
  }
}

function keepBeating() {
  if (document.hidden || !socket.connected || beatingOn === socket.id) return;
  beat(current.value ? PATIENCE_MS.beat : PATIENCE_MS.loading);
}

/** The library's own timeout ends once the WebSocket is open, before the server has let us in. */
function awaitWelcome() {
  const { engine } = socket.io;
  const check = () => {
    if (engine.readyState !== "open" || socket.connected) return;
    failedTries += 1;
    engine.close();
  };
  const timer = setTimeout(check, Math.max(socket.io.timeout(), PATIENCE_MS.beat));
  engine.on("close", () => clearTimeout(timer));
}

socket.io.on("open", awaitWelcome);
socket.on("views", feel);
socket.on("connect", () => {
  failedTries = 0;
});
socket.on("disconnect", (/** @type {string} */ reason) => {
  current.set(false);
  if (reason === "io client disconnect") return;
  const pause = setTimeout(reconnect, BETWEEN_TRIES_MS * Math.random());
  stopWaiting();
  stopWaiting = () => clearTimeout(pause);
});
socket.on("connect_error", (/** @type {Error} */ error) => {
  if (error.message === "signed_out") return location.replace("/");
  failedTries += 1;
  reconnectWhenReachable();
});
socket.on("signed_out", () => location.replace("/"));
socket.on("restored", () => location.reload());
document.addEventListener("visibilitychange", wake);
window.addEventListener("online", wake);
setInterval(keepBeating, BEAT_MS);
