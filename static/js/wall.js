// @ts-check
/** Keeps the wall current. It is a plain script in old syntax, since a TV's browser may be years old. */

(() => {
  const EVERY_MS = 1000;
  const PATIENCE_MS = 4000;
  const wall = /** @type {HTMLElement} */ (document.getElementById("wall"));
  const trouble = /** @type {HTMLElement} */ (document.getElementById("trouble"));
  let shown = "";

  function ask() {
    const request = new XMLHttpRequest();
    request.open("GET", `${location.pathname}?news`);
    request.timeout = PATIENCE_MS;
    request.onloadend = () => {
      trouble.hidden = request.status === 200 || request.status === 404;
      if (request.status === 404) {
        wall.textContent = "This link has been revoked. Ask a narrator for a new one.";
        return;
      }
      if (request.status === 200 && request.responseText !== shown) {
        shown = request.responseText;
        wall.innerHTML = shown; // The server drew it, and escaped every name.
      }
      setTimeout(ask, EVERY_MS);
    };
    request.send();
  }

  setTimeout(ask, EVERY_MS);
})();
