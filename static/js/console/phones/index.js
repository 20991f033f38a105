/** @type {import("../parts.js").Part} */
export const phones = {};
