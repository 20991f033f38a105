"""`python -m tests.bench`: how long a tap takes to reach the last screen, beside the least that it could."""
