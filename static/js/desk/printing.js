/** Asking for a PDF, and showing how far it has got. */

const POLL_MS = 400;
const SHOWN_MS = 6000;

/** @param {HTMLFormElement} form */
export function printFrom(form) {
  const panel = form.querySelector("[data-printing]");
  const [bar, words] = panel.children;
  let busy = false;
  let hiding;

  /** @param {string} job */
  const watch = (job) =>
    setInterval(async () => {
      const progress = await fetch(`/desk/progress/${job}`)
        .then((response) => response.json())
        .catch(() => null);
      if (!busy || !progress?.total) return;
      bar.value = progress.done / progress.total;
      words.textContent = `${progress.stage} ${progress.done + 1} of ${progress.total}…`;
    }, POLL_MS);

  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (busy) return;
    busy = true;
    clearTimeout(hiding);
    const body = new URLSearchParams(new FormData(form));
    const wanted = (event.submitter ?? form.querySelector("button")).value;
    body.set("document", wanted);
    body.set("work", body.get("form_key"));
    panel.hidden = bar.hidden = false;
    bar.removeAttribute("value");
    words.textContent = "Making the PDF…";
    const polling = watch(body.get("work"));
    const trouble = await download(form.action, body, `${wanted}.pdf`);
    clearInterval(polling);
    busy = false;
    bar.hidden = true;
    words.className = trouble ? "fault" : "";
    words.textContent = trouble ?? `${wanted}.pdf is in your downloads.`;
    if (!trouble) hiding = setTimeout(() => panel.toggleAttribute("hidden", true), SHOWN_MS);
  });
}

/**
 * @param {string} address
 * @param {URLSearchParams} body
 * @param {string} name
 * @returns {Promise<string | null>} What went wrong, if anything did.
 */
async function download(address, body, name) {
  try {
    const response = await fetch(address, { method: "POST", body, headers: { Accept: "application/json" } });
    if (!response.ok) return (await response.json()).sentence;
    const link = Object.assign(document.createElement("a"), { download: name });
    link.href = URL.createObjectURL(await response.blob());
    link.click();
    return null;
  } catch {
    return "The server can't be reached. Try again.";
  }
}
