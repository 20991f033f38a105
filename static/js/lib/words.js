/** Wording names and numbers. */

export { matches } from "./search.js";

/** The most of a name that leaves room for the rest of a sentence on a button. */
const LONGEST_NAME = 20;

/** @param {string} text */
export function capitalised(text) {
  return text.charAt(0).toUpperCase() + text.slice(1).replaceAll("_", " ");
}

/** @param {number} number */
export function signed(number) {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/**
 * A sentence with any long name in it cut short, so that it isn't the end of the sentence that is lost.
 * @param {string} sentence
 * @param {string[]} names
 */
export function shortened(sentence, names) {
  const cut = (/** @type {string} */ name) =>
    `${[...name]
      .slice(0, LONGEST_NAME - 6)
      .join("")
      .trim()}…`;
  return names
    .filter((name) => [...name].length > LONGEST_NAME)
    .reduce((text, name) => text.replaceAll(name, () => cut(name)), sentence);
}
