"""Character sheets to read: on the desk, on paper and at home."""
