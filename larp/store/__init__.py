"""Keeping a chronicle safe: its folder, its database and its backups."""
