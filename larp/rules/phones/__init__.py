"""What players do for themselves, from their phones."""
