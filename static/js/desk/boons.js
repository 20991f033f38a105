/** The ledger's Print button. */

document.getElementById("print")?.addEventListener("click", () => window.print());
