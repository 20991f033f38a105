// @ts-check
/** The one search, for door, console and desk. Case, accents, apostrophes, hyphens and order don't count. */

const SPELLINGS = new Map(
  (document.querySelector("meta[name=letters]")?.getAttribute("content") ?? "")
    .split(" ")
    .map((entry) => [entry.charAt(0), entry.slice(1)]),
);

/**
 * `plainWords("Łucja O’Brien-Weiß")` is ["lucja", "obrien", "weiss"].
 * @param {string} text
 * @returns {string[]}
 */
export function plainWords(text) {
  const bare = text
    .replace(/['’‘`´]/g, "")
    .normalize("NFKD")
    .toLowerCase()
    .replace(/\p{M}/gu, "");
  const spelt = bare.replace(/\P{ASCII}/gu, (letter) => SPELLINGS.get(letter) ?? letter);
  return spelt.match(/[\p{L}\p{N}\p{So}]+/gu) ?? [];
}

/**
 * Whether the words begin with this from any of them on, so that "delacroix" finds "de la Croix".
 * @param {string[]} words
 * @param {string} wanted
 */
export function begins(words, wanted) {
  return words.some((word, place) => word[0] === wanted[0] && words.slice(place).join("").startsWith(wanted));
}

/**
 * @param {string[]} words
 * @param {string} wanted
 */
export function holds(words, wanted) {
  return words.some((word) => word.includes(wanted)) || begins(words, wanted);
}

/**
 * Whether every word typed is found among the texts.
 * @param {string} typed
 * @param {...string} texts
 */
export function matches(typed, ...texts) {
  const words = plainWords(texts.join(" "));
  return plainWords(typed).every((wanted) => holds(words, wanted));
}
