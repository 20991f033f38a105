/**
 * Long work, and how far it has got. A form marked `data-progress` leads to a page as usual.
 * One marked `data-download` saves a file and stays, so that a refusal costs nothing that was typed.
 */

const ASK_EVERY_MS = 300;
const SHOWN_MS = 6000;

const panel = document.querySelector(".long-work");
const [words, bar] = panel.children;
let hiding;

/**
 * Show the bar, and follow the work that the server files under the form's `work` field.
 * @param {HTMLFormElement} form
 * @returns {() => void} Call it when the work is over.
 */
function follow(form) {
  const field =
    form.elements.work ?? Object.assign(document.createElement("input"), { type: "hidden", name: "work" });
  field.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
  form.append(field);
  form.ariaBusy = "true";
  say("Working…");
  bar.hidden = false;
  bar.removeAttribute("value");

  const asking = setInterval(async () => {
    const progress = await fetch(`/desk/progress/${field.value}`)
      .then((response) => response.json())
      .catch(() => null);
    if (!form.ariaBusy || !progress?.stage) return;
    words.textContent = `${progress.stage}…`;
    Object.assign(bar, { max: progress.total, value: progress.done });
  }, ASK_EVERY_MS);

  return () => {
    clearInterval(asking);
    form.ariaBusy = null;
    panel.hidden = bar.hidden = true;
  };
}

/**
 * @param {string} sentence
 * @param {{ fault?: boolean, fades?: boolean }} how
 */
function say(sentence, { fault = false, fades = false } = {}) {
  clearTimeout(hiding);
  panel.hidden = false;
  words.textContent = sentence;
  words.classList.toggle("fault", fault);
  if (fades) hiding = setTimeout(() => panel.toggleAttribute("hidden", true), SHOWN_MS);
}

/**
 * @param {HTMLFormElement} form
 * @param {HTMLButtonElement | null} button
 * @returns {Promise<{ name: string } | { sentence: string }>} The file that was saved, or why none was.
 */
async function download(form, button) {
  const fields = new URLSearchParams(new FormData(form));
  if (button?.name) fields.set(button.name, button.value);
  const headers = { Accept: "application/json" };
  try {
    const response = await (form.method === "post"
      ? fetch(form.action, { method: "POST", body: fields, headers })
      : fetch(`${form.action}?${fields}`, { headers }));
    if (!response.ok) return await response.json();
    const [, name] = response.headers.get("Content-Disposition").match(/filename="?([^";]+)/);
    const href = URL.createObjectURL(await response.blob());
    Object.assign(document.createElement("a"), { href, download: name }).click();
    return { name };
  } catch {
    return { sentence: "The server can't be reached. Try again." };
  }
}

// The last word stays until whoever read it does something else.
for (const type of ["pointerdown", "input"]) {
  addEventListener(type, () => {
    if (bar.hidden) panel.hidden = true;
  });
}

addEventListener("submit", async (event) => {
  const form = event.target;
  if (form.ariaBusy) {
    event.preventDefault();
  } else if ("progress" in form.dataset) {
    addEventListener("pagehide", follow(form), { once: true });
  } else if ("download" in form.dataset) {
    event.preventDefault();
    const finish = follow(form);
    const { name, sentence } = await download(form, event.submitter);
    finish();
    if (name) say(`${name} is in your downloads.`, { fades: true });
    else say(sentence, { fault: true });
  }
});
