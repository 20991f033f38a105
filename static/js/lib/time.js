/** Times and countdowns, by the server's clock. */

import { now } from "./connection.js";
import { html, useEffect, useState } from "./preact.js";

/** The server's time in seconds, redrawn so often. */
export function useNow(everyMs = 1000) {
  const [, redraw] = useState({});
  useEffect(() => {
    const timer = setInterval(() => redraw({}), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now();
}

/** @param {number} at */
export function clockTime(at) {
  return new Date(at * 1000).toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
}

/** @param {number} seconds */
export function duration(seconds) {
  const whole = Math.max(0, Math.ceil(seconds));
  const minutes = Math.floor(whole / 60);
  if (minutes >= 60) return `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
  return `${minutes}:${String(whole % 60).padStart(2, "0")}`;
}

/** @param {{until: number}} props */
export function Countdown({ until }) {
  return html`<time>${duration(until - useNow())}</time>`;
}

/** @param {{since: number}} props */
export function Ago({ since }) {
  const minutes = Math.floor((useNow(10_000) - since) / 60);
  return html`<time>${minutes < 1 ? "just now" : `${minutes} min ago`}</time>`;
}
