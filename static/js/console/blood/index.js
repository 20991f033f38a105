/** Feeding, blood between characters, and bonds. */

import { Opens } from "../../lib/dialog.js";
import { html } from "../../lib/preact.js";
import { FeedButton } from "./feeding.js";
import { BloodBetween, BloodTab } from "./tab.js";

/** @type {import("../parts.js").Part} */
export const blood = {
  tabs: { blood: { title: "Blood", Tab: BloodTab } },
  One: FeedButton,
  Two: ({ by, against }) =>
    html`<${Opens} label="Drink or give…" dialog=${BloodBetween} by=${by} other=${against} />`,
};
