"""A cell that lists things: "Brawl 3, Melee x2; Auspex ••"."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from larp.exchange.intake.contents import quoted
from larp.exchange.rosters.numbers import DOTS, FULL_DOTS, BadCell, is_nothing, whole_number
from larp.rules.core.staff_text import STAFF_ONLY, unmarked
from larp.rules.core.words import folded

_BRACKETED = rf"{STAFF_ONLY}|\((?>(?:{STAFF_ONLY}|[^()])*)\)|\[[^\[\]]*\]"
_ENTRY = re.compile(rf"(?:{_BRACKETED}|(?!\s/\s)[^,;|\n])+", re.DOTALL)
_BULLET = re.compile(r"^(?:[-–•*]\s+|/\s|(?:and|&)\s+)")
_RATING = rf"\d+(?:\.0+)?|{DOTS}"
# A rating ends an entry, even where no comma follows it.
_RUN_ON = re.compile(
    rf"(?<=[\d{FULL_DOTS}])(?:\s*[/&+.]\s*|\s+and\s+|\s+)(?!(?:dots?|pts?)\b)(?=[^\W\d]{{3}}[^()]*[\d{FULL_DOTS}])"
)
_NAME_FIRST = re.compile(
    rf"(?P<name>.*?[^\s:=–—-])[\s:=–—-]*?(?:(?<![^\W\d])(?:[x×]|level|lvl)\.?\s*|×)?"
    rf"(?:[(\[]\s*[x×]?\s*(?P<held>{_RATING})\s*[x×]?\s*[)\]]|(?P<rating>{_RATING})(?:\s*/\s*(?:5|10))?)"
    rf"(?:\s*(?:x|dots?|pts?))?\s*(?P<aside>\([^()]*\)|{STAFF_ONLY}.*?)?\.?",
    re.IGNORECASE | re.DOTALL,
)
_RATING_FIRST = re.compile(rf"(?P<rating>{_RATING})\s*[x×]?\s+(?P<name>\D+)", re.IGNORECASE)
_LETTERED = re.compile(r"(?P<name>.+?):?\s+(?:(?P<roman>I{1,3}|IV|VI{0,3}|IX)|(?P<rings>o{1,9}|O{1,9}))")
_LONGEST_ENTRY = 400
_MOST_TRAITS = 999


@dataclass(frozen=True)
class Rated:
    name: str
    rating: int | None
    aside: str = ""
    """What follows the rating, in brackets or for staff alone."""


def entries(text: str) -> list[str]:
    """Commas within brackets or staff-only text separate nothing."""
    found = (_BULLET.sub("", " ".join(entry.split())) for entry in _ENTRY.findall(text))
    return [entry for entry in found if not is_nothing(entry) and entry != "/"]


def divided(text: str, divider: str) -> list[str]:
    """As `re.split`, but never within brackets or staff-only text, whose second half would be public."""
    pieces, start = [], 0
    for found in re.finditer(rf"(?P<whole>{_BRACKETED})|{divider}", text, re.DOTALL | re.IGNORECASE):
        if not found["whole"]:
            pieces += [text[start : found.start()], *found.groups()[1:]]
            start = found.end()
    return [*pieces, text[start:]]


def rated(text: str) -> Iterator[Rated]:
    for entry in entries(text):
        if len(entry) > _LONGEST_ENTRY:
            raise BadCell(f"{quoted(entry)} is too long for one entry. Put commas between them.")
        if hidden := unmarked(entry):
            yield from (
                Rated(f"[ST]{one.name} {one.aside}".strip() + "[/ST]", one.rating) for one in rated(hidden)
            )
        else:
            yield from map(_one, [entry] if "[" in entry else _RUN_ON.split(entry))


def _one(entry: str) -> Rated:
    if re.search(r"\d[.,]\d*[1-9]\)?$|\s-\d+$", entry) or not re.search(r"[^\W\d]", entry):
        raise BadCell(f"{quoted(entry)} isn't a name with a whole rating, such as “Brawl 3”.")
    if found := _NAME_FIRST.fullmatch(entry):
        # In "Brawlx3" the x is no part of the name.
        name = re.sub(r"(?i)(?<![aeiouyn])x$", "", found["name"])
        return Rated(
            name.strip(), whole_number((found["held"] or found["rating"]).strip()), found["aside"] or ""
        )
    if found := _RATING_FIRST.fullmatch(entry):
        return Rated(found["name"], whole_number(found["rating"].strip()))
    if found := _LETTERED.fullmatch(entry):
        return Rated(found["name"], whole_number(found["roman"]) if found["roman"] else len(found["rings"]))
    return Rated(entry, None)


def repeated(text: str) -> list[str]:
    """ "Quick x2, Wiry" is "Quick", "Quick", "Wiry". So is "Quick x2 Wiry"."""
    if re.fullmatch(r"[\w ×-]+", text) and re.search(r"[x×]\d [A-Z]", text):
        text = re.sub(r" (?=[A-Z][a-z])", ", ", text)
    found = [
        (f"{one.name} {one.aside}".strip(" ."), 1 if one.rating is None else one.rating)
        for one in rated(text)
    ]
    if sum(times for _, times in found) > _MOST_TRAITS:
        raise BadCell(f"{quoted(text)} comes to more than {_MOST_TRAITS} traits.")
    return [name for name, times in found for _ in range(times)]


def totalled(found: list[Rated]) -> dict[str, int]:
    """A name with no rating counts 1 each time, as on a paper sheet. Two ratings for one name must agree."""
    spellings: dict[str, str] = {}
    ratings: dict[str, int] = {}
    for one in found:
        name = spellings.setdefault(folded(one.name), one.name)
        if one.rating is None:
            ratings[name] = ratings.get(name, 0) + 1
        elif ratings.setdefault(name, one.rating) != one.rating:
            raise BadCell(f"{name} is given as both {ratings[name]} and {one.rating}. Keep one.")
    return ratings
