/** Finding out, quickly, when the server can be reached again. */

const SMALL_FILE = new URL("../../icon.svg", import.meta.url);
const ASK_EVERY_MS = 450;
/** So that fewer than six, a browser's limit for one host, are ever waiting. */
const PATIENCE_MS = 2500;

/**
 * Asks over plain HTTP, since Chrome holds each new WebSocket back for up to 5 s once a dozen have failed.
 * It asks again without waiting, since a request made while the Wi-Fi was away may never be answered.
 * @param {() => void} onReached
 * @returns {() => void} Stops asking.
 */
export function whenReachable(onReached) {
  let stopped = false;
  const timer = setInterval(ask, ASK_EVERY_MS);

  function stop() {
    stopped = true;
    clearInterval(timer);
  }

  async function ask() {
    if (document.hidden) return;
    const request = new AbortController();
    setTimeout(() => request.abort(), PATIENCE_MS);
    const options = /** @type {const} */ ({ method: "HEAD", cache: "no-store", signal: request.signal });
    const response = await fetch(SMALL_FILE, options).catch(() => null);
    if (stopped || !response?.ok) return;
    stop();
    onReached();
  }

  ask();
  return stop;
}
