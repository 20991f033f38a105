"""Small helpers for writing sentences and matching names."""

import re
import unicodedata
from collections.abc import Iterable

# Unicode gives these no plain letter to fall back to.
_PLAIN_LETTERS = str.maketrans({"ł": "l", "ø": "o", "đ": "d", "ı": "i", "æ": "ae", "œ": "oe"})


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


def alphabetical(name: str) -> str:
    """A name without case or accents, which puts Éloïse among the Es and Łucja among the Ls."""
    letters = (c for c in unicodedata.normalize("NFD", folded(name)) if not unicodedata.combining(c))
    return "".join(letters).translate(_PLAIN_LETTERS)


def snake_case(class_name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", class_name).lower()
