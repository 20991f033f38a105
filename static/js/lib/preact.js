/** The one place that knows where Preact and htm lie. */

export {
  html,
  render,
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
} from "../../vendor/htm/standalone.module.js";
