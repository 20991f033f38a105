// @ts-check
/** A refusal in the table's words. The server names a field at fault by its path, for those who use the API. */

import { discreetly } from "./discreet.js";
import { capitalised } from "./words.js";

const PATH = /(^|\. )([a-z_]+(?:\.[^\s.:]+)*): /g;
const QUOTES_THE_LOG = ["in_the_way", "stale", "closed"];
const PLAINER = {
  "Missing data for required field.": "Fill this in.",
  "Field may not be null.": "Fill this in.",
  "Not a valid integer.": "Give a whole number.",
  "Not a valid number.": "Give a number.",
};

/**
 * "team.0.manner: Give only one…" becomes "Manner (team 1): Give only one…".
 * @param {{code?: string, sentence?: string}} refusal
 */
export function worded({ code, sentence = "" }) {
  if (QUOTES_THE_LOG.includes(code ?? "")) return discreetly(sentence);
  if (code !== "malformed") return sentence;
  const named = sentence.replace(PATH, (_, before, path) => `${before}${fieldAt(path)}: `);
  return Object.entries(PLAINER).reduce((text, [raw, plain]) => text.replaceAll(raw, plain), named);
}

/** @param {string} path */
function fieldAt(path) {
  const steps = path
    .replace(/\.(\d+)(?=\.|$)/g, (_, row) => ` ${Number(row) + 1}`)
    .replaceAll("_", " ")
    .split(".");
  const field = capitalised(steps.pop() ?? "");
  return steps.length ? `${field} (${steps.join(", ")})` : field;
}
