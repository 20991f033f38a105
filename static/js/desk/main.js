/** What every page of the desk can ask for, by a `data-` attribute. Each page also works without it. */

import "./editing.js";
import "./progress.js";

const opener = document.querySelector("[aria-controls=menu]");
const show = (/** @type {boolean} */ open) => opener.setAttribute("aria-expanded", String(open));
addEventListener("click", ({ target }) =>
  show(target === opener && opener.getAttribute("aria-expanded") === "false"),
);
addEventListener("keydown", ({ key }) => key === "Escape" && show(false));

// A tablet's browser keeps its own Print well hidden.
document.querySelector("[data-print]")?.addEventListener("click", () => window.print());
