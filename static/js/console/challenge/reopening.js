/** Undoing the last step of a challenge brings it back into view. */

import { useCell } from "../../lib/cell.js";
import { useEffect } from "../../lib/preact.js";
import { go, useRoute } from "../../lib/router.js";
import { useView } from "../../lib/views.js";
import { lastChallenge } from "./result.js";

/** It draws nothing, and moves only a tablet that is still where the closing of the challenge left it. */
export function Reopening() {
  const last = useCell(lastChallenge);
  const [screen] = useRoute();
  const reopened = Boolean(useView("open_challenges")?.[last?.id]);
  useEffect(() => {
    if (!reopened) return;
    lastChallenge.set(null);
    if (last.own && [undefined, "fight", "task"].includes(screen)) go(`/challenge/${last.id}`);
  }, [reopened]);
  return null;
}
