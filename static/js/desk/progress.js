/** Shows how long work is going. A form marked `data-progress` gets a bar while it waits for its answer. */

const ASK_EVERY_MS = 300;

/**
 * @param {HTMLFormElement} form
 * @returns {string} a key that the server files this submission's progress under
 */
function keyed(form) {
  const field =
    form.elements.work ?? Object.assign(document.createElement("input"), { type: "hidden", name: "work" });
  field.value = crypto.getRandomValues(new Uint32Array(3)).join("-");
  form.append(field);
  return field.value;
}

/**
 * A form that leads to a page is left by the browser. One that leads to a download isn't, so its bar goes
 * when the work is no longer heard of.
 * @param {HTMLFormElement} form
 */
async function watch(form) {
  const key = keyed(form);
  const isDownload = form.dataset.progress === "download";
  const bar = document.createElement("progress");
  const words = document.createElement("span");
  const panel = Object.assign(document.createElement("label"), { className: "field long-work" });
  words.setAttribute("role", "status");
  words.textContent = "Working…";
  panel.append(words, bar);
  form.append(panel);
  form.ariaBusy = "true";

  const finish = () => {
    panel.remove();
    form.ariaBusy = null;
  };
  addEventListener("pagehide", finish, { once: true });
  while (panel.isConnected) {
    await new Promise((resume) => setTimeout(resume, ASK_EVERY_MS));
    const answer = await fetch(`/desk/progress/${key}`).catch(() => null);
    const { stage, done, total } = (await answer?.json().catch(() => null)) ?? {};
    if (stage) {
      words.textContent = `${stage}…`;
      Object.assign(bar, { max: total, value: done });
    } else if (isDownload || !answer) {
      finish();
    } else {
      bar.removeAttribute("value");
    }
  }
}

addEventListener("submit", (event) => {
  const form = event.target;
  if (!("progress" in form.dataset) || event.defaultPrevented) return;
  if (form.ariaBusy) event.preventDefault();
  else watch(form);
});
