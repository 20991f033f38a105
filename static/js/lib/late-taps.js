// @ts-check
/** A finger on its way down can't stop, so a button that someone else has just changed takes no tap for a moment. */

import { me, socket } from "./connection.js";
import { topDialog } from "./floating.js";
import { unanswered } from "./outbox.js";
import { useLayoutEffect, useRef, useState } from "./preact.js";
import "./views.js";

/**
 * @typedef {import("./outbox.js").Command} Command
 * @typedef {{actor: string, name: string, do: string, about: string[]}} Move
 * @typedef {{current: HTMLElement | null, command?: Command, refused?: string, hold: (name: string) => void}} Button
 */

const MOMENT_MS = 700;
/** Half a target: by then a finger that was aimed at the middle is on something else. */
const SHIFT_PX = 24;
/** Players and the door aren't told who. */
const SOMEONE = "Someone else";

/** @type {Set<Button>} */
const buttons = new Set();
/** The last change that wasn't this device's own. Screens that load until `until` are its doing too. */
let others = { name: SOMEONE, revision: 0, until: 0 };

/** @param {number} since A revision. @returns {string | undefined} */
export function whoMovedOn(since) {
  return others.revision > since ? others.name : undefined;
}

/**
 * @param {Command | undefined} command What a button would send.
 * @param {string | undefined} refused The code of the refusal that it would get.
 * @returns {[Button, string]} A `ref` for the button, and who has just changed it, if anyone has.
 */
export function useLateTaps(command, refused) {
  const [changedBy, setChangedBy] = useState("");
  const timer = useRef(0);
  const hold = (/** @type {string} */ name) => {
    setChangedBy(name);
    clearTimeout(timer.current);
    timer.current = setTimeout(() => setChangedBy(""), MOMENT_MS);
  };
  const [button] = useState(/** @type {Button} */ ({ current: null, hold }));
  Object.assign(button, { command, refused });
  useLayoutEffect(() => {
    buttons.add(button);
    return () => buttons.delete(button);
  }, []);
  return [button, changedBy];
}

/** What each button that can be reached would do, and where it is. */
function survey() {
  const reachable = [...buttons].filter(({ current }) => current?.closest("dialog") === topDialog());
  return new Map(
    reachable.map((button) => {
      const { x, y } = /** @type {HTMLElement} */ (button.current).getBoundingClientRect();
      return [button, { does: JSON.stringify([button.command, button.refused]), x, y }];
    }),
  );
}

/** Boost looks the same after another narrator's Boost. @param {Command | undefined} command @param {Move} [move] */
function repeats(command, move) {
  return move && command?.do === move.do && move.about.some((id) => Object.values(command).includes(id));
}

// This hears a push after `views.js` does, and before the drawing that it has queued.
socket.on("views", (/** @type {{revision: number, move?: Move, parts?: object}} */ push) => {
  const { revision, move, parts: isChange } = push;
  if (isChange) {
    // A tap's push comes before its answer.
    if (Object.keys(unanswered.value).length && (!move || move.actor === me.id)) return;
    others = { name: move?.name ?? SOMEONE, revision, until: performance.now() + MOMENT_MS };
  } else if (performance.now() > others.until) return;
  const before = survey();
  queueMicrotask(() => {
    for (const [button, is] of survey()) {
      const was = before.get(button);
      const same = was?.does === is.does && Math.hypot(was.x - is.x, was.y - is.y) < SHIFT_PX;
      if (!same || repeats(button.command, move)) button.hold(others.name);
    }
  });
});

// What loads after a tap was asked for.
window.addEventListener("click", () => Object.assign(others, { until: 0 }), { capture: true });
