"""A staff console for live-action vampire games."""
