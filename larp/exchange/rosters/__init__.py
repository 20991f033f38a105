"""Rosters: a character to a row, in CSV, TSV or XLSX."""
