// @ts-check
/** The list of characters, narrowed as a question is typed: "Police", "Brujah Potence", "Auspex 3+, Occult". */

import { begins, holds, plainWords } from "../lib/search.js";

/**
 * @typedef {{text: string, rating: number | null, words: string[]}} Fact
 * @typedef {{row: HTMLElement, tick: HTMLInputElement, names: string[], facts: Fact[]}} Listed
 */

const MOST_FACTS_SHOWN = 4;

/** @param {HTMLElement} row @returns {Listed} */
function listed(row) {
  /** @type {[string, number | null][]} */
  const facts = JSON.parse(row.dataset.facts ?? "[]");
  return {
    row,
    tick: /** @type {HTMLInputElement} */ (row.querySelector("input")),
    names: plainWords(row.dataset.names ?? ""),
    facts: facts.map(([text, rating]) => ({ text, rating, words: plainWords(text) })),
  };
}

/**
 * The facts that answer one clause: none if their names do, and null if nothing does.
 * @param {Listed} one
 * @param {string} clause
 * @returns {Fact[] | null}
 */
function answer({ names, facts }, clause) {
  const words = plainWords(clause);
  if (words.every((word) => holds(names, word))) return [];
  const having = (/** @type {string[]} */ wanted) =>
    facts.filter((fact) => wanted.every((word) => begins(fact.words, word)));
  const [, what, number, orMore] = clause.match(/^(.*\S)\s+(\d+)(\+?)\s*$/) ?? [];
  if (what) {
    const [least, most] = [Number(number), orMore ? Infinity : Number(number)];
    const rated = having(plainWords(what)).filter(
      ({ rating }) => rating !== null && rating >= least && rating <= most,
    );
    return rated.length ? rated : null;
  }
  if (having(words).length) return having(words);
  const apart = words.filter((word) => !holds(names, word)).map((word) => having([word]));
  return apart.every((found) => found.length) ? apart.flat() : null;
}

/** @param {HTMLFormElement} asking @param {HTMLFormElement} chosen */
function ask(asking, chosen) {
  const everyone = [...chosen.querySelectorAll("tr")].filter((row) => row.dataset.who).map(listed);
  const part = (/** @type {string} */ selector) =>
    /** @type {HTMLElement} */ (chosen.querySelector(selector));
  const shown = () => everyone.filter((one) => !one.row.hidden);
  const ticked = () => shown().filter((one) => one.tick.checked);

  function tally() {
    const [found, picked] = [shown().length, ticked().length];
    part("[role=status]").textContent = picked ? `${picked} picked` : `${found} of ${everyone.length}`;
    part("[data-nobody]").hidden = found > 0;
    part(".saving").hidden = !found;
  }

  function sift() {
    const [q, who] = [asking.q.value, asking.who.value];
    for (const one of everyone) {
      const answers = q.split(",").map((/** @type {string} */ clause) => answer(one, clause));
      one.row.hidden = answers.includes(null) || (who && who !== one.row.dataset.who);
      const facts = one.row.hidden ? [] : [...new Set(answers.flat())].slice(0, MOST_FACTS_SHOWN);
      one.row.children[1].textContent = facts.map((fact) => fact.text).join("; ");
    }
    const explained = everyone.some((one) => one.row.children[1].textContent);
    for (const cell of chosen.querySelectorAll("[data-has]")) cell.toggleAttribute("hidden", !explained);
    tally();
  }

  asking.addEventListener("input", sift);
  asking.addEventListener("submit", (event) => {
    event.preventDefault();
    const first = shown().find((one) => !one.row.children[1].textContent) ?? shown()[0];
    first?.row.querySelector("a")?.click();
  });
  chosen.addEventListener("change", tally);
  // With none ticked, the buttons are for all that are shown. They are never for one that is hidden.
  chosen.addEventListener("formdata", ({ formData }) => {
    formData.delete("character");
    for (const one of ticked().length ? ticked() : shown()) formData.append("character", one.tick.value);
  });
  // Going back to the list then asks the same question.
  asking.addEventListener("focusout", () =>
    history.replaceState(null, "", `?${new URLSearchParams({ q: asking.q.value, who: asking.who.value })}`),
  );
  sift();
}

const [asking, chosen] = ["asking", "chosen"].map((id) => document.forms.namedItem(id));
if (asking && chosen) ask(asking, chosen);
