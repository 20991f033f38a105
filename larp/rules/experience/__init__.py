"""Earning and spending experience."""
