"""`python -m tests.rehearsal`: a whole night in real browsers, by the screens alone, counting taps."""
