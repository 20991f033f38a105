// @ts-check
/**
 * Turns what a player ticks on a take-home sheet into the text that they send. It is copied into the file, so it
 * imports nothing. `larp/exchange/sheets/request_text.py` describes the text, and reads it.
 */

/**
 * @template {Element} [T=HTMLElement]
 * @param {ParentNode} within
 * @param {string} selector
 * @returns {T[]}
 */
function all(within, selector) {
  return /** @type {T[]} */ (Array.from(within.querySelectorAll(selector)));
}

/** @param {string} text */
function escaped(text) {
  return text.trim().replace(/[%,;>]/g, encodeURIComponent);
}

/** @param {string} text */
function checkOf(text) {
  let crc = ~0;
  for (const byte of new TextEncoder().encode(text.normalize("NFC").replace(/[^\p{L}\p{N}]/gu, ""))) {
    crc ^= byte;
    for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  }
  return (~crc >>> 0).toString(16).toUpperCase().padStart(8, "0");
}

/** @param {HTMLElement} offer */
function purchaseOf(offer) {
  /** @type {HTMLInputElement[]} */
  const fields = all(offer, "[data-field]");
  const price = (all(offer, "option[data-price]:checked")[0] ?? offer).dataset.price;
  const typed = fields.map(
    ({ dataset: { field }, value }) => (field === "name" ? "" : `, ${field} `) + escaped(value),
  );
  return {
    line: `${offer.dataset.line}${typed.join("")}, at ${price}`,
    price: Number(price),
    label: all(offer, ".tick span")[0].textContent?.trim(),
    finished: fields.every(({ value }) => value.trim()),
  };
}

/** @param {HTMLElement} shop */
function attend(shop) {
  const [total, sending, problem] = all(shop, ".total, .sending, .sending .problem");
  const [text] = /** @type {HTMLTextAreaElement[]} */ (all(sending, "textarea"));
  const [copy] = /** @type {HTMLButtonElement[]} */ (all(sending, "button"));

  function update() {
    const ticked = all(shop, ".offer:has(.tick :checked)").map(purchaseOf);
    const unfinished = ticked.find((one) => !one.finished);
    // XP may have decimals, which a sum of floats would smudge.
    const left = Number(ticked.reduce((xp, one) => xp - one.price, Number(shop.dataset.free)).toFixed(6));
    const body = [shop.dataset.heading, ...ticked.map((one) => one.line)].join(";\n");

    total.hidden = sending.hidden = ticked.length === 0;
    all(total, "output")[0].textContent =
      `${ticked.length} ticked · ${left < 0 ? `${-left} XP short` : `${left} XP left`}`;
    problem.hidden = !unfinished && left >= 0;
    problem.textContent = unfinished
      ? `First fill in the boxes under “${unfinished.label}”.`
      : "That is more XP than this sheet has. Unless you have earned more since, some will be refused.";
    text.value = unfinished ? "" : `${body};\ncheck ${checkOf(body)}`;
    text.rows = 2 * ticked.length + 3;
    copy.disabled = Boolean(unfinished);
    copy.textContent = "Copy the text";
  }

  shop.addEventListener("input", update);
  // A browser may put back what was ticked before.
  addEventListener("pageshow", update);
  copy.addEventListener("click", () => {
    text.select();
    // A file that a phone opens from a message has no `navigator.clipboard`.
    copy.textContent = document.execCommand("copy")
      ? "Copied. Now paste it into a message"
      : "Copy it by hand";
  });
}

all(document, ".shop").forEach(attend);

addEventListener("beforeprint", () => {
  for (const shelf of all(document, "details")) shelf.setAttribute("open", "");
});

export {};
