/** A player's own XP: the balance, the ledger, and asking to spend it. */

import { Account } from "../experience/account.js";
import { me } from "../lib/connection.js";
import { html } from "../lib/preact.js";
import { useView } from "../lib/views.js";

export function ExperiencePanel() {
  const account = useView("my_xp");
  const buyer = {
    shelves: "my_shelf",
    command: { do: "ask_to_buy", by: me.id },
    verb: "Ask staff",
    done: "Asked. It goes on your sheet once staff approve.",
    mayOverrule: false,
  };
  return account && html`<${Account} account=${account} buyer=${buyer} />`;
}
