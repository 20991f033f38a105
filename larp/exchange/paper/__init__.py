"""Everything that is printed: cards, sheets, item cards, the roster and the door poster."""
