/** Boons and status. */

import { Opens } from "../../lib/dialog.js";
import { html } from "../../lib/preact.js";
import { BoonsScreen, NewBoon } from "./boons.js";
import { StandingTab } from "./tab.js";

/** @type {import("../parts.js").Part} */
export const standing = {
  screens: { boons: BoonsScreen },
  menu: [{ label: "Boons", path: "/boons" }],
  tabs: { standing: { title: "Standing", Tab: StandingTab } },
  Two: ({ by, against }) =>
    html`<${Opens} label="Owes a boon…" dialog=${NewBoon} parties=${[{ character: by }, { character: against }]} />`,
};
