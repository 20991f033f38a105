"""Frenzy and diablerie."""
