"""Small helpers for writing sentences and matching names."""

import re
import unicodedata
from collections.abc import Iterable


def count(number: int, noun: str, plural: str = "") -> str:
    """`count(2, "dot")` is "2 dots", and `count(2, "die", "dice")` is "2 dice"."""
    return f"{number} {noun}" if number == 1 else f"{number} {plural or noun + 's'}"


def listed(words: Iterable[str], last: str = "and") -> str:
    """`listed(["Ana", "Bo", "Cy"])` is "Ana, Bo and Cy"."""
    *rest, final = list(words) or [""]
    return f"{', '.join(rest)} {last} {final}" if rest else final


def folded(name: str) -> str:
    """The form in which two spellings of one name are equal, whatever their case and spacing."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
