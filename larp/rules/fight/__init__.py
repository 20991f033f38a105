"""Rounds and turns, attacks, grapples and stakes."""
