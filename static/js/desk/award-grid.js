/** The award grid's running totals and one-tap buttons. The server checks it all again, and works without them. */

/** Amounts are added as whole millionths, so that 0.1 and 0.2 make 0.3. */
const UNIT = 1_000_000;

const form = /** @type {HTMLFormElement} */ (document.querySelector(".award-grid"));
const rows = /** @type {HTMLElement[]} */ ([...form.querySelectorAll("tr[data-paid]")]);

/** @param {string | undefined} text */
const amount = (text = "") => Math.round(Number(text.replace(",", ".")) * UNIT);

/** @param {number} millionths */
const figure = (millionths) => String(millionths / UNIT);

/** @param {Element} within */
const cellsOf = (within) =>
  /** @type {HTMLInputElement[]} */ ([...within.querySelectorAll("input[data-award]")]);

/**
 * Shows a row's total, and returns how far it is from what was paid.
 * @param {HTMLElement} row
 */
function addUp(row) {
  let total = 0;
  for (const cell of cellsOf(row)) {
    const share = amount(cell.value);
    cell.setAttribute("aria-invalid", String(!(share >= 0 && share <= amount(cell.dataset.most))));
    total += share || 0;
  }
  const shown = /** @type {HTMLOutputElement} */ (row.querySelector("output"));
  shown.classList.toggle("over", Boolean(form.dataset.cap) && total > amount(form.dataset.cap));
  total += amount(row.dataset.diablerie);
  shown.value = figure(total);
  return total - amount(row.dataset.paid);
}

function refresh() {
  const changes = rows.map(addUp);
  const sum = (/** @type {number[]} */ some) => figure(Math.abs(some.reduce((a, b) => a + b, 0)));
  const [more, less] = [changes.filter((one) => one > 0), changes.filter((one) => one < 0)];
  const news = [more.length && `${sum(more)} XP to pay`, less.length && `${sum(less)} XP to take back`];
  const summary = /** @type {HTMLOutputElement} */ (form.querySelector("footer output"));
  summary.value = news.filter(Boolean).join(", ") || "Nothing to pay";
}

/**
 * One more, and round to nothing again after the most.
 * @param {HTMLInputElement} cell
 */
function step(cell) {
  const [share, most] = [amount(cell.value) || 0, amount(cell.dataset.most)];
  cell.value = share >= most ? "" : figure(Math.min(share + UNIT, most));
}

/**
 * Gives 1 to all who have none. Tapped again, it takes back only those.
 * @param {HTMLElement} button
 */
function giveEveryone(button) {
  const giving = button.getAttribute("aria-pressed") !== "true";
  button.setAttribute("aria-pressed", String(giving));
  for (const cell of cellsOf(form).filter((one) => one.dataset.award === button.dataset.everyone)) {
    if (giving && !amount(cell.value)) {
      step(cell);
      cell.dataset.given = cell.value;
    } else if (!giving && cell.dataset.given === cell.value) {
      cell.value = "";
    }
    if (!giving) delete cell.dataset.given;
  }
}

form.addEventListener("input", refresh);

form.addEventListener("click", (event) => {
  const button = /** @type {HTMLElement} */ (event.target);
  if ("more" in button.dataset) step(cellsOf(/** @type {Element} */ (button.parentElement))[0]);
  else if (button.dataset.everyone) giveEveryone(button);
  else return;
  refresh();
});

// As in a spreadsheet, Enter moves down the column. It must not pay a half-filled grid.
form.addEventListener("keydown", (event) => {
  const field = event.target;
  if (!(field instanceof HTMLInputElement) || field.name === "overrule") return;
  const by = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!by) return;
  event.preventDefault();
  const column = cellsOf(form).filter((cell) => cell.dataset.award === field.dataset.award);
  const next = column[column.indexOf(field) + by];
  next?.focus();
  next?.select();
});

refresh();
