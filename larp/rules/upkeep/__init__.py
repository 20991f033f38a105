"""Keeping the roster right between games: guests, doubles, players who leave, and changing many sheets."""
