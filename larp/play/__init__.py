"""The one write path, and what each audience sees."""
