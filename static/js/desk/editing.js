/** What makes the desk's lists and forms quicker. */

import { holds, plainWords } from "../lib/search.js";

const CHECK_AFTER_MS = 300;
const DAY_MS = 86_400_000;

/**
 * Hide the rows that lack a typed word. Enter opens the first that is left.
 * @param {HTMLInputElement} search
 */
function sieve(search) {
  const rows = [...document.querySelectorAll(".listing tbody tr")];
  const texts = rows.map((row) => plainWords([...row.cells].map((cell) => cell.textContent).join(" ")));
  const sift = () => {
    const words = plainWords(search.value);
    rows.forEach((row, place) => {
      row.hidden = !words.every((word) => holds(texts[place], word));
    });
    document.querySelector("[data-sieve-empty]").hidden = rows.some((row) => !row.hidden);
  };
  sift();
  search.addEventListener("input", sift);
  search.addEventListener("keydown", (event) => {
    if (event.key === "Enter")
      rows
        .find((row) => !row.hidden)
        ?.querySelector("a")
        ?.click();
  });
}

/**
 * Ctrl+Enter saves from any field, and leaving with unsaved changes asks first.
 * @param {HTMLFormElement} form
 */
function edit(form) {
  let unsaved = form.querySelector("[data-unsaved]") !== null;
  form.addEventListener("input", () => {
    unsaved = true;
  });
  form.addEventListener("submit", () => {
    unsaved = false;
  });
  form.querySelector("[data-discard]")?.addEventListener("click", () => {
    unsaved = false;
  });
  // A section's Edit is gone once it is pressed, so the focus needs somewhere to go.
  for (const summary of form.querySelectorAll(".editable > details > summary")) {
    summary.addEventListener("click", () =>
      setTimeout(() =>
        summary.parentElement.querySelector("input:not([type=hidden]), select, textarea").focus(),
      ),
    );
  }
  form.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey)) return;
    event.preventDefault();
    form.requestSubmit();
  });
  addEventListener("beforeunload", (event) => {
    if (unsaved) event.preventDefault();
  });
}

/**
 * Show how a sheet stands against the generation table as it is typed. The server works it out.
 * @param {HTMLFormElement} form
 */
function check(form) {
  let timer;
  const ask = async () => {
    const asked = timer;
    const body = new URLSearchParams(new FormData(form));
    const standing = await fetch(form.dataset.check, { method: "POST", body })
      .then((response) => response.json())
      .catch(() => null);
    if (!standing?.flags || asked !== timer) return;
    form.querySelector("[data-flags]").textContent = standing.flags.join(" ");
    form.querySelector("[data-limits]").textContent = standing.limits;
  };
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(ask, CHECK_AFTER_MS);
  });
}

/**
 * Say so before a night is given a date far from the server's today.
 * @param {HTMLInputElement} input
 */
function warnIfFar(input) {
  input.addEventListener("input", () => {
    const days = (Date.parse(input.value) - Date.parse(input.dataset.today)) / DAY_MS;
    Object.assign(input.form.querySelector("[data-far]"), {
      hidden: !(Math.abs(days) > Number(input.dataset.near)),
      textContent: `That is ${Math.abs(days)} days ${days > 0 ? "after" : "before"} today, ${input.dataset.today}.`,
    });
  });
}

document.querySelectorAll("[data-today]").forEach(warnIfFar);
document.querySelectorAll("[data-sieve]").forEach(sieve);
document.querySelectorAll("[data-editor]").forEach(edit);
document.querySelectorAll("[data-check]").forEach(check);
