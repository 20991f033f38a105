// @ts-check
/**
 * Double-taps controls at random, as an iPad reports it: two clicks of `detail` 1, a little apart.
 * Gaps are timed in the page, so a slow machine can't stretch one past the guard's own timer.
 * @param {{seed: number, screens: string[], each: number}} plan
 */
async ({ seed, screens, each }) => {
  const random = () => {
    seed = (seed * 48271) % 2147483647;
    return seed / 2147483647;
  };
  const pause = (/** @type {number} */ ms) => new Promise((resolve) => setTimeout(resolve, ms));
  const report = { doubled: 0, inDialogs: 0, pressedTwice: /** @type {string[]} */ ([]) };
  /** @type {Element[]} */
  let pressed = [];
  document.addEventListener("click", (event) => pressed.push(/** @type {Element} */ (event.target)), true);

  /** @param {{x: number, y: number}} spot */
  const tap = ({ x, y }) => {
    const how = { bubbles: true, cancelable: true, detail: 1, clientX: x, clientY: y };
    document.elementFromPoint(x, y)?.dispatchEvent(new MouseEvent("click", how));
  };
  const spots = () =>
    [...document.querySelectorAll("button:enabled, a[href^='#'], summary")].flatMap((control) => {
      const { x, y, width, height } = control.getBoundingClientRect();
      const spot = { control, x: x + width / 2, y: y + height / 2 };
      return control.contains(document.elementFromPoint(spot.x, spot.y)) ? [spot] : [];
    });

  for (const screen of screens) {
    document.querySelector("dialog")?.close();
    for (let round = 0; round < each; round += 1) {
      location.hash = screen;
      await pause(20);
      const found = spots();
      const spot = found[Math.floor(random() * found.length)];
      if (!spot) continue;
      report.doubled += 1;
      report.inDialogs += Number(Boolean(spot.control.closest("dialog")));
      const gap = pause(20 + 280 * random() ** 4);
      tap(spot);
      await gap;
      pressed = [];
      tap({ x: spot.x + 20 * random() - 10, y: spot.y + 20 * random() - 10 });
      const strays = pressed.filter((one) => !(one === spot.control && one.hasAttribute("data-repeats")));
      report.pressedTwice.push(...strays.map((one) => `${spot.control.textContent}, then ${one.textContent}`));
    }
  }
  return report;
};
