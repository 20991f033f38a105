/** Wording names and numbers, and finding them in what is typed. */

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

/**
 * Whether every word typed is found among the texts, whatever its case and accents.
 * @param {string} typed
 * @param {...string} texts
 */
export function matches(typed, ...texts) {
  const plain = (/** @type {string} */ text) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const all = plain(texts.join(" "));
  return plain(typed)
    .split(/\s+/)
    .every((word) => all.includes(word));
}
