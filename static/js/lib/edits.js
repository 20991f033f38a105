// @ts-check
/** Bringing a view up to date from the edits that the server pushes in its place (larp/play/edits.py). */

/** @typedef {{at: (string | number)[], to?: unknown, splice?: [number, number, ...unknown[]]}} Edit */

/**
 * A changed copy, which shares all that the edit leaves alone.
 * @param {any} value
 * @param {Edit} edit
 * @returns {unknown}
 */
export function edited(value, edit) {
  const [step, ...rest] = edit.at;
  if (step === undefined && !edit.splice) return edit.to;
  const copy = Array.isArray(value) ? [...value] : { ...value };
  if (step === undefined) copy.splice(...(edit.splice ?? []));
  else copy[step] = edited(value[step], { ...edit, at: rest });
  return copy;
}
