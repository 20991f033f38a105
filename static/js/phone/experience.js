export function ExperiencePanel() {
  return null;
}
