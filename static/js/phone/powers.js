export function PowersPanel() {
  return null;
}
