"""Long tasks and dice."""
