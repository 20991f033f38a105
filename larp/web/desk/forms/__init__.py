"""Forms that are derived from the dataclasses that they fill, so that a new field needs no new form."""
