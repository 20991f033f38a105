"""What happens to one character: pools, wounds, totals, items, effects, turns and the card."""
