"""Disciplines, paths and rituals."""
