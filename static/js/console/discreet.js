/** Hide totals. It lies in `lib/`, since Undo and refusals heed it too. */

export { discreet } from "../lib/discreet.js";
