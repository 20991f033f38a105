export function StandingPanel() {
  return null;
}
