"""Bringing a file into the chronicle. `larp.exchange.intake` reads it and plans what this then does."""
