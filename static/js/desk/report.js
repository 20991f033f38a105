/** A night's report. A tablet's browser keeps its own Print well hidden. */

document.getElementById("print")?.addEventListener("click", () => window.print());
