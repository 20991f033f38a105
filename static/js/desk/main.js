/** What every page of the desk can ask for, by a `data-` attribute. Each page also works without it. */

import "./editing.js";
import "./progress.js";

// A tablet's browser keeps its own Print well hidden.
document.querySelector("[data-print]")?.addEventListener("click", () => window.print());
