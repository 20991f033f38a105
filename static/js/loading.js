// @ts-check
/**
 * Watches a live screen load. It runs before the modules and without them, in browsers too old to read them,
 * so it keeps to the syntax of 2017.
 */
{
  const TOO_OLD =
    "This browser is too old for larp, which needs iOS 15.4, Chrome 108 or newer. " +
    "Update it, or use another device. A player can also play with the card alone.";
  const STALLED_MS = 10000;
  const BETWEEN_TRIES_MS = 1000;
  const MOST_BETWEEN_TRIES_MS = 15000;

  // This unit came with just those versions, and last of all that the screens use.
  const newEnough = "CSS" in window && CSS.supports("height", "100dvh") && "HTMLDialogElement" in window;
  const started = () => !document.getElementById("loading");
  let retrying = false;

  const say = (/** @type {string} */ sentence) => {
    const line = Object.assign(document.createElement("p"), { className: "empty", textContent: sentence });
    document.body.textContent = "";
    document.body.appendChild(line).setAttribute("role", "alert");
  };

  /** @type {(sheet: CSSStyleSheet | null) => boolean} */
  const arrived = (sheet) => {
    try {
      const rules = sheet ? Array.from(sheet.cssRules) : [];
      return (
        rules.length > 0 &&
        rules.every((rule) => !(rule instanceof CSSImportRule) || arrived(rule.styleSheet))
      );
    } catch (_unreadable) {
      return false;
    }
  };

  /** It reloads only once the server answers, or the browser's own error page would end the trying. */
  const tryAgain = () => {
    if (retrying) return;
    retrying = true;
    say("This page didn't finish loading. Check the Wi-Fi. Trying again…");
    const tries = history.state ? history.state.tries : 0;
    history.replaceState({ tries: tries + 1 }, "");
    const ask = () =>
      fetch(location.pathname, { method: "HEAD", cache: "no-store" }).then(
        (response) => response.status < 500 && location.reload(),
        () => {},
      );
    setInterval(ask, Math.min(BETWEEN_TRIES_MS * (1 + tries), MOST_BETWEEN_TRIES_MS));
  };

  let fetched = -1;
  const watchdog = setInterval(() => {
    const now = performance.getEntriesByType("resource").length;
    if (now === fetched && newEnough && !started()) tryAgain();
    fetched = now;
  }, STALLED_MS);

  window.addEventListener("load", () => {
    clearInterval(watchdog);
    if (!newEnough) return say(TOO_OLD);
    const sheets = /** @type {NodeListOf<HTMLLinkElement>} */ (document.querySelectorAll("[rel=stylesheet]"));
    const styled = Array.from(sheets).every((link) => arrived(link.sheet));
    if (styled && started()) history.replaceState(null, "");
    else tryAgain();
  });
}
