"""Standing in the city: boons and status."""
