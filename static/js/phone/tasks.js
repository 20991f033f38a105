export function TasksPanel() {
  return null;
}
