// @ts-check
/** The choices so far: kept on this device until they are sent, and priced by the server at every change. */

import { useEffect, useState } from "../lib/preact.js";
import { sameWord } from "./controls.js";

/**
 * @typedef {Record<string, any>} Choices
 * @typedef {{field: string, typed: string, meant: string}} Hint
 * @typedef {{label: string, given: number, left: number}} Allowance
 * @typedef {{title: string, advice: string, controls: import("./controls.js").Control[], allowances: string[]}} Step
 * @typedef {object} Guide
 * @property {Step[]} steps
 * @property {Record<string, Allowance>} allowances
 * @property {string} free_left
 * @property {boolean} overspent
 * @property {{label: string, price: string}[]} bought
 * @property {string[]} unspent
 * @property {string[]} faults
 * @property {Hint[]} hints
 * @property {string} sheet HTML, in which the server has escaped what was typed.
 */

const RETRY_MS = 3000;
const OUT_OF_REACH = "The server can't be reached. Your choices are kept on this device. Check the Wi-Fi.";

export const root = /** @type {HTMLElement} */ (document.getElementById("builder"));
const KEPT_AS = `draft ${root.dataset.draft} ${location.pathname.slice(-6)}`;

/**
 * @param {"check" | "send"} what
 * @param {Choices} choices
 * @returns {Promise<any>} The answer. One with a `sentence` is a refusal.
 */
function post(what, choices) {
  const json = "application/json";
  const headers = { Accept: json, "Content-Type": json, "X-CSRFToken": root.dataset.csrf ?? "" };
  return fetch(`${location.pathname}/${what}`, { method: "POST", headers, body: JSON.stringify(choices) })
    .then((response) => response.json())
    .catch(() => ({ sentence: OUT_OF_REACH }));
}

export function useDraft() {
  /** @type {[Choices, (choices: Choices) => void]} */
  const [choices, setChoices] = useState(() =>
    JSON.parse(localStorage.getItem(KEPT_AS) ?? root.dataset.choices ?? ""),
  );
  const [guide, setGuide] = useState(/** @type {Guide | null} */ (null));
  const [problem, setProblem] = useState("");

  useEffect(() => {
    let latest = true;
    async function check() {
      const answer = latest && (await post("check", choices));
      if (!latest) return;
      setProblem(answer.sentence ?? "");
      if (!answer.sentence) setGuide(answer);
      else if (answer.sentence === OUT_OF_REACH) setTimeout(check, RETRY_MS);
    }
    check();
    return () => {
      latest = false;
    };
  }, [choices]);

  /** @param {string} field @param {unknown} value */
  function change(field, value) {
    const changed = { ...choices, [field]: value };
    localStorage.setItem(KEPT_AS, JSON.stringify(changed));
    setChoices(changed);
  }

  /** @param {Hint} hint */
  function respell({ field, typed, meant }) {
    if (typeof choices[field] === "string") return change(field, meant);
    const counts = new Map();
    for (const [word, times] of Object.entries(choices[field])) {
      const spelt = sameWord(word, typed) ? meant : word;
      counts.set(spelt, (counts.get(spelt) ?? 0) + times);
    }
    change(field, Object.fromEntries(counts));
  }

  async function send() {
    const answer = await post("send", choices);
    if (answer.sentence) return setProblem(answer.sentence);
    localStorage.removeItem(KEPT_AS);
    history.replaceState(null, "", location.pathname);
    location.reload();
  }

  return { choices, guide, problem, change, respell, send };
}
