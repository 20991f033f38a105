"""Challenges: opening one, throwing, calling retests, and closing it."""
