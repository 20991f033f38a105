/** Whether this tablet hides totals and pools, for when players can see its screen. */

import { remembered } from "../lib/cell.js";

export const discreet = remembered("discreet", false);
