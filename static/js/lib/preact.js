/** The one place that knows where Preact and htm lie. */

import { h, html as htm } from "../../vendor/htm/standalone.module.js";
import { hasStaffText, markStaffText } from "./staff-text.js";

export { render, useEffect, useLayoutEffect, useRef, useState } from "../../vendor/htm/standalone.module.js";

/**
 * @param {TemplateStringsArray} strings
 * @param {...unknown} values
 */
export function html(strings, ...values) {
  const drawn = htm(strings, ...values);
  return hasStaffText(values) ? markStaffText(drawn, h) : drawn;
}
