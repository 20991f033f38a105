"""The plain spelling of letters such as ß, ø and ł, which every page hands to `static/js/lib/search.js`."""

import unicodedata
from functools import cache

from anyascii import anyascii

_LATIN_GREEK_AND_CYRILLIC = (*range(0xC0, 0x2C0), *range(0x3B1, 0x3CA), *range(0x430, 0x492))


@cache
def search_letters() -> str:
    """Each letter and then its spelling: "ßss øo łl". A browser takes accents off by itself."""
    letters = (chr(number) for number in _LATIN_GREEK_AND_CYRILLIC)
    return " ".join(
        letter + "".join(filter(str.isalnum, anyascii(letter).lower()))
        for letter in letters
        if letter.isalpha() and letter == unicodedata.normalize("NFKD", letter).lower()
    )
