// @ts-check
/** Straight after a blow: the book's tests against it, and the chance of a stake. */

import { Option } from "../../lib/buttons.js";
import { me } from "../../lib/connection.js";
import { FreshBlow, useUnanswered } from "../../lib/fresh-blows.js";
import { html } from "../../lib/preact.js";
import { useRoute } from "../../lib/router.js";
import { useNow } from "../../lib/time.js";
import { useView } from "../../lib/views.js";
import { showChallenge } from "../opening.js";

/** Screens that list these among all that is waiting, or that show a character's own. */
const HAVE_THEIR_OWN = [undefined, "", "fight", "phones"];

const useFreshBlows = () => useUnanswered(Object.values(useView("fresh_blows") ?? {}));

/** Under the bar, for the narrator whose tap dealt it, wherever they dealt it from. */
export function FreshBlowStrip() {
  const [screen, , tab] = useRoute();
  const [own] = useFreshBlows().filter((blow) => blow.narrator === me.id);
  return own && !HAVE_THEIR_OWN.includes(screen) && tab !== "health" && html`<${FreshBlow} blow=${own} />`;
}

/** Rows for the list of what is waiting. @param {boolean} inFight There a staking is settled in place. */
export function useAfterBlows(inFight) {
  const now = useNow(5000);
  const chances = Object.values(useView("stake_chances") ?? {}).filter((one) => now < one.until);
  return [
    ...useFreshBlows().map((blow) => html`<${FreshBlow} key=${`blow ${blow.id}`} blow=${blow} />`),
    ...chances.map(
      ({ id, title, stake }) => html`
        <div key=${`stake ${id}`} class="fresh-blow" role="group" aria-label=${title}>
          <header><b>${title}</b></header>
          <div><${Option} option=${stake} onDone=${inFight ? undefined : showChallenge} /></div>
        </div>`,
    ),
  ];
}
