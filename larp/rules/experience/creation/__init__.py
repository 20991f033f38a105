"""Making a character: what a player picks, what it costs, and the draft that staff approve."""
