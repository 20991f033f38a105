"""Rows of boxes and dots to tick with a pencil."""

BOX, DOT = "☐", "○"


def marks(mark: str, count: int, most: int) -> str:
    """In fives, to be counted at a glance. More than `most` become a blank to write in."""
    if count > most:
        return f"___/{count}"
    return " ".join(mark * min(5, count - start) for start in range(0, count, 5))
