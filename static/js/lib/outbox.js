/** Sending commands so that each counts exactly once, whatever the Wi-Fi does. */

import { remembered } from "./cell.js";
import { current, me, socket } from "./connection.js";
import { worded } from "./refusals.js";
import { toast } from "./toasts.js";

/**
 * @typedef {{do: string, [field: string]: unknown}} Command
 * @typedef {{ok: boolean, made?: string, code?: string, sentence?: string, overrulable?: boolean}} Answer
 */

/** A tap older than this may have been made again on another tablet, so it is asked after, not sent again. */
const RESEND_WITHIN_MS = 10_000;

/**
 * By key. It outlives a reload, so that the fate of every tap is learnt.
 * @type {import("./cell.js").Cell<Record<string, {command: Command, at: number}>>}
 */
export const unanswered = remembered(`outbox ${me.id}`, {}, "sessionStorage");

/** @type {Map<string, (answer: Answer) => void>} */
const waiting = new Map();

/**
 * @param {Command} command
 * @returns {Promise<Answer>} Settled once the server has said, however long that takes.
 */
export function send(command) {
  if (!current.value) {
    return Promise.resolve({ ok: false, code: "offline", sentence: "Not connected, so nothing was sent." });
  }
  // crypto.randomUUID exists only on HTTPS.
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  unanswered.set({ ...unanswered.value, [key]: { command, at: Date.now() } });
  transmit(key);
  return new Promise((resolve) => waiting.set(key, resolve));
}

/** @param {string} key */
function transmit(key) {
  const { command, at } = unanswered.value[key];
  const answered = (/** @type {Answer} */ answer) => settle(key, answer);
  if (Date.now() - at < RESEND_WITHIN_MS) socket.emit("command", { ...command, key }, answered);
  else socket.emit("abandon", key, answered);
}

/**
 * @param {string} key
 * @param {Answer} answer
 */
function settle(key, answer) {
  const { [key]: settled, ...rest } = unanswered.value;
  if (!settled) return;
  unanswered.set(rest);
  const resolve = waiting.get(key);
  waiting.delete(key);
  if (resolve) resolve(answer);
  else if (!answer.ok) toast(worded(answer));
}

socket.on("connect", () => Object.keys(unanswered.value).forEach(transmit));
// A tap that was meant for the chronicle as it was must not land on the restored one.
socket.on("restored", () => {
  const aged = Object.entries(unanswered.value).map(([key, tap]) => [key, { ...tap, at: 0 }]);
  unanswered.set(Object.fromEntries(aged));
});
