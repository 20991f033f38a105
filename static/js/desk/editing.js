/** What makes the desk's lists and forms quicker. */

const CHECK_AFTER_MS = 300;

/** @param {string} text */
const plain = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/**
 * Hide the rows that lack a typed word. Enter opens the first that is left.
 * @param {HTMLInputElement} search
 */
function sieve(search) {
  const rows = [...document.querySelectorAll(".listing tbody tr")];
  const texts = rows.map((row) => plain(row.textContent));
  const sift = () => {
    const words = plain(search.value).split(/\s+/);
    rows.forEach((row, place) => {
      row.hidden = !words.every((word) => texts[place].includes(word));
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
        .click();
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

document.querySelectorAll("[data-sieve]").forEach(sieve);
document.querySelectorAll("[data-editor]").forEach(edit);
document.querySelectorAll("[data-check]").forEach(check);
