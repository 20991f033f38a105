/** A player's phone. */

import { me } from "../lib/connection.js";
import { start } from "../lib/page.js";
import { html } from "../lib/preact.js";

start(() => html`<main class="page"><h1>${me.name}</h1></main>`);
