/** Reading a card from a photo, since a page on plain HTTP can't have the live camera. */

import { html } from "../lib/preact.js";
import { toast } from "../lib/toasts.js";

/** Smaller is quicker and forgives blur; larger finds a card that was held far off. */
const WIDTHS = [800, 1600];

/** @param {{onRead: (text: string) => void}} props */
export function PhotoButton({ onRead }) {
  /** @param {any} event */
  async function taken({ target }) {
    const [photo] = target.files;
    if (!photo) return;
    const text = await read(photo).catch(() => null);
    target.value = "";
    if (text) onRead(text.slice(0, 200));
    else toast("No QR could be read in that photo. Try closer, or type the name.");
  }
  return html`
    <label class="button">Scan a card
      <input class="unseen" type="file" accept="image/*" capture="environment" onChange=${taken} />
    </label>`;
}

/** @param {File} photo */
async function read(photo) {
  await import("../../vendor/jsqr/jsQR.js");
  const image = await createImageBitmap(photo);
  for (const most of WIDTHS) {
    const scale = Math.min(1, most / Math.max(image.width, image.height));
    const [width, height] = [Math.round(image.width * scale), Math.round(image.height * scale)];
    const context = Object.assign(document.createElement("canvas"), { width, height }).getContext("2d");
    context?.drawImage(image, 0, 0, width, height);
    const found = /** @type {any} */ (self).jsQR(
      context?.getImageData(0, 0, width, height).data,
      width,
      height,
    );
    if (found) return found.data;
  }
  return null;
}
