/** Any category with any skill, for the pairings that the usual buttons don't offer. */

import { Choice } from "../../lib/inputs.js";
import { html } from "../../lib/preact.js";

export const CATEGORIES = ["physical", "social", "mental"];

/** @param {{skills: string[], value: {category: string, ability: string}, onChange: (value: any) => void}} props */
export function SkillSelect({ skills, value, onChange }) {
  return html`
    <${Choice} label="Category" choices=${CATEGORIES} value=${value.category}
      onPick=${(/** @type {string} */ category) => onChange({ ...value, category })} />
    <label class="field">
      <span>Skill</span>
      <select value=${value.ability} onChange=${(/** @type {any} */ event) => onChange({ ...value, ability: event.target.value })}>
        <option value="">No skill</option>
        ${skills.map((skill) => html`<option value=${skill}>${skill}</option>`)}
      </select>
    </label>`;
}
