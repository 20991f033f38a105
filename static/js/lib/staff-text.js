// @ts-check
/** Whatever a screen draws, what stood between [ST] and [/ST] is marked as staff's alone, and no tag shows. */

/** As on the server, a mark that is never closed runs to the end. Help that names the two tags is left be. */
export const STAFF_ONLY = /\[ST\](?! and \[\/ST\])(.*?)(?:\[\/ST\]|$)/gis;
const SPOKEN = ["title", "aria-label", "placeholder", "alt"];

/** @param {unknown} value @returns {boolean} */
export function hasStaffText(value) {
  return Array.isArray(value) ? value.some(hasStaffText) : typeof value === "string" && /\[ST\]/i.test(value);
}

/**
 * What a component is handed stays as it is until that draws it, and so does what is typed in a field.
 * @param {any} drawn What `html` has made.
 * @param {(tag: string, props: object | null, ...children: unknown[]) => unknown} element
 * @returns {unknown}
 */
export function markStaffText(drawn, element) {
  const mark = (/** @type {unknown} */ part) => markStaffText(part, element);
  if (Array.isArray(drawn)) return drawn.map(mark);
  if (hasStaffText(drawn)) {
    const marked = (/** @type {string} */ text) =>
      element("span", { class: "staff-only" }, element("b", null, "Staff only:"), " ", text);
    return String(drawn)
      .split(STAFF_ONLY)
      .map((part, place) => (place % 2 ? marked(part) : part));
  }
  if (!drawn?.props || drawn.type === "textarea") return drawn;
  const { props } = drawn;
  if ("children" in props) props.children = mark(props.children);
  for (const name of typeof drawn.type === "string" ? SPOKEN : []) {
    if (hasStaffText(props[name])) props[name] = props[name].replace(STAFF_ONLY, "(staff only: $1)");
  }
  return drawn;
}
