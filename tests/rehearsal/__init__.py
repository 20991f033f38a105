"""`python -m tests.rehearsal`: a whole game night in real browsers, through the screens alone, counting taps."""
