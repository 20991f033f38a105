/** Searching the powers and the rules. The key "/" opens it from any screen, and Escape goes back. */

import { Search } from "../../lib/inputs.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../../lib/preact.js";
import { go } from "../../lib/router.js";
import { useView } from "../../lib/views.js";
import { matches } from "../../lib/words.js";
import { About } from "./about.js";

const MOST_SHOWN = 25;
const LEAST_LIKENESS = 0.45;

export function LookUpKey() {
  useEffect(() => {
    const open = (/** @type {KeyboardEvent} */ event) => {
      const busy =
        document.activeElement?.matches("input, textarea, select") || document.querySelector("dialog[open]");
      if (event.key !== "/" || busy) return;
      event.preventDefault();
      go("/look-up");
    };
    window.addEventListener("keydown", open);
    return () => window.removeEventListener("keydown", open);
  }, []);
  return null;
}

/**
 * Those that match, best first: by how the title starts, by a word of it, by its topic, by anything else.
 * @template T
 * @param {T[]} entries
 * @param {string} typed
 * @param {(entry: T) => string[]} textsOf The title, the topic, and then the rest.
 */
function ranked(entries, typed, textsOf) {
  // A sheet may write "Protean: Level II: Wolf Claws".
  const name =
    typed
      .split(":")
      .filter((part) => part.trim())
      .pop() ?? "";
  const start = name.trim().toLowerCase();
  const rank = (/** @type {T} */ entry) => {
    const [title, topic, ...rest] = textsOf(entry).map((text) => text.toLowerCase());
    const tests = [
      title.startsWith(start),
      title.includes(` ${start}`),
      ` ${topic}`.includes(` ${start}`),
      matches(name, title, topic),
      matches(name, title, topic, ...rest),
    ];
    return tests.indexOf(true);
  };
  const found = entries
    .map((entry) => ({ entry, rank: rank(entry) }))
    .filter(({ rank }) => rank >= 0)
    .sort((a, b) => a.rank - b.rank)
    .map(({ entry }) => entry);
  return found.length ? found : misspelt(entries, start);
}

/**
 * Those with a name that shares most of its pairs of letters with what was typed.
 * @param {any[]} entries
 * @param {string} typed
 */
function misspelt(entries, typed) {
  const pairsOf = (/** @type {string} */ text) =>
    new Set([...text.toLowerCase().matchAll(/(?=(\w\w))/g)].map((pair) => pair[1]));
  const wanted = pairsOf(typed);
  const likeness = (/** @type {string} */ name) => {
    const pairs = [...pairsOf(name)];
    return (2 * pairs.filter((pair) => wanted.has(pair)).length) / (pairs.length + wanted.size);
  };
  const best = (/** @type {any} */ one) =>
    Math.max(...[one.name ?? one.title, ...(one.other_names ?? [])].map(likeness));
  return entries.filter((one) => best(one) >= LEAST_LIKENESS).sort((a, b) => best(b) - best(a));
}

/** @param {any} one A power, or an entry of the rules. */
const textsOf = (one) =>
  one.key
    ? [one.name, `${one.discipline} ${one.group}`, one.effect, ...one.does, ...Object.values(one.facts)]
    : [one.title, one.topic, one.text];

/**
 * @param {any[]} powers
 * @param {string} typed
 */
export const foundPowers = (powers, typed) => ranked(powers, typed, textsOf);

export function LookUpScreen() {
  const reference = useView("reference");
  const [typed, setTyped] = useState("");
  const page = useRef();
  useLayoutEffect(() => page.current.querySelector("input").focus(), []);
  const everything = reference ? [...reference.rules, ...reference.powers] : [];
  const found = ranked(everything, typed, textsOf);
  const topics = [...new Set(everything.map((one) => one.topic ?? one.discipline))];
  return html`
    <section class="page stack" ref=${page}>
      <h2>Powers and rules</h2>
      <div class="row nowrap">
        <${Search} label="Power, Discipline or rule" value=${typed} onChange=${setTyped}
          onKeyDown=${(/** @type {KeyboardEvent} */ event) => event.key === "Escape" && history.back()} />
        <button type="button" onClick=${() => history.back()}>Back</button>
      </div>
      ${
        typed.trim()
          ? html`<${Found} found=${found} loaded=${Boolean(reference)} />`
          : html`<div class="grid">
              ${topics.map((topic) => html`<button type="button" onClick=${() => setTyped(topic)}>${topic}</button>`)}
            </div>`
      }
    </section>`;
}

/** @param {{found: any[], loaded: boolean}} props */
function Found({ found, loaded }) {
  const [all, setAll] = useState(false);
  const shown = all ? found : found.slice(0, MOST_SHOWN);
  return html`
    <div class="list">
      ${loaded && !found.length && html`<p class="empty">Nothing matches that. Try fewer letters.</p>`}
      ${shown.map(
        (one) => html`
          <article class="panel list" key=${one.key ?? `${one.topic}/${one.title}`}>
            <header class="spread">
              <h3>${one.name ?? one.title}</h3>
              <span class="label">${one.key ? `${one.group} ${one.level || ""}` : one.topic}</span>
            </header>
            ${one.key ? html`<${About} power=${one} />` : html`<p>${one.text}</p>`}
          </article>`,
      )}
      ${
        shown.length < found.length &&
        html`<button type="button" class="quiet" onClick=${() => setAll(true)}>${found.length - shown.length} more</button>`
      }
    </div>`;
}
