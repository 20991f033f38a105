/** How long an effect has left, and how long a power has to go before it works. */

import { html } from "./preact.js";
import { Countdown } from "./time.js";

const SPANS = { round: "this round", scene: "this scene", night: "tonight", lasting: "until ended" };

/** @param {{effect: {ends_at?: number | null, span?: keyof SPANS}}} props */
export function Lasts({ effect: { ends_at, span } }) {
  return ends_at ? html`<${Countdown} until=${ends_at} />` : span && SPANS[span];
}

/** @param {{casting: {ready_at: number | null, ready_round: number | null}}} props */
export function WorksIn({ casting: { ready_at, ready_round } }) {
  return ready_at ? html`<${Countdown} until=${ready_at} /> to cast` : `Works in round ${ready_round}`;
}
