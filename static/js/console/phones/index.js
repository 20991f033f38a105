/** The narrators' side of the phones. */

import { html } from "../../lib/preact.js";
import { HelpStrip } from "./calls.js";
import { OnPhones } from "./challenge.js";
import { NoticesScreen } from "./notices.js";
import { Queue, QueueScreen } from "./queue.js";

/** @type {import("../parts.js").Part} */
export const phones = {
  screens: { phones: QueueScreen, notices: NoticesScreen },
  menu: [
    { label: "Calls and phones", path: "/phones" },
    { label: "Notices", path: "/notices" },
  ],
  Strip: HelpStrip,
  Home: Queue,
  One: ({ id }) => html`<a class="button" href="#/notices/${id}">Notice…</a>`,
  Challenge: OnPhones,
};
