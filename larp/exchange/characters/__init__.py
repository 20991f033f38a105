"""Characters on their way out, and our own JSON on its way back in."""
