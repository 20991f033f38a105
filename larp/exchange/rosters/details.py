"""Cells that hold more than ratings: adjectives, notes, points, the health track and bonds."""

import re

from larp.exchange.intake.contents import quoted
from larp.exchange.rosters import lists
from larp.exchange.rosters.cells import Cells, Said
from larp.exchange.rosters.numbers import BadCell, is_nothing
from larp.rules.model.items import Category

_POINTS = re.compile(
    r"([^()\[]+?) ?\([-+]?(\d{1,2})(?: ?p(?:oin)?ts?\.?)?(?: merit| flaw)?(?:[,;:] ?([^()]+))?\)",
    re.IGNORECASE,
)
_SORT = re.compile(r"(?i)\([^()]*\b(merit|flaw)\b")
_NOTE = re.compile(r"([^:(]+?)\s*(?::\s*(.+)|\((.+)\))", re.DOTALL)
_NEXT_NOTE = re.compile(r"[;\n]|,(?=[^,:()]+[:(])")


def words(cells: Cells, field: str, text: str) -> Said:
    return {field: lists.repeated(text)}


def words_by_category(cells: Cells, field: str, text: str) -> Said:
    """ "Physical: Lame; Social: Shy x2". Which list a word is on is never guessed from the word."""
    loose, *parts = lists.divided(text, rf"\b({'|'.join(Category)})\s*:")
    if lists.entries(loose):
        cells.dropped.append(
            f"{quoted(loose)} is skipped. Put “Physical:”, “Social:” or “Mental:” before it."
        )
    return {
        field: {
            name.lower(): lists.repeated(part) for name, part in zip(parts[::2], parts[1::2], strict=True)
        }
    }


def with_points(cells: Cells, field: str, text: str) -> Said:
    """Merits or flaws: "Eat Food (1), Prey Exclusion (1, children)"."""
    names, points, noted = [], {}, dict[str, str]()
    for entry in lists.entries(text):
        found = _POINTS.fullmatch(entry)
        names.append(found[1] if found else entry)
        if found:
            points[found[1]] = int(found[2])
            noted |= {found[1]: found[3]} if found[3] else {}
    also = {f"{field[:-1]}_points": points, f"{field[:-1]}_notes": noted}
    return {field: names} | {name: value for name, value in also.items() if value}


def merits_and_flaws(cells: Cells, field: str, text: str) -> Said:
    """ "Merits: Lucky; Flaws: Shy", "Lucky / Shy" or "Lucky (3 pt. merit), Shy (flaw)". None is guessed."""
    loose, *parts = lists.divided(text, r"\b(merit|flaw)s?\s*:")
    halves = [] if is_nothing(text) else lists.divided(text, "/")
    if len(halves) == 2 and not (parts or _SORT.search(text)):
        loose, parts = "", ["merit", halves[0], "flaw", halves[1]]
    for entry in lists.entries(loose):
        if sort := _SORT.search(entry):
            parts += [sort[1], re.sub(r"(?i) ?\((?:merit|flaw)\)", "", entry)]
        else:
            cells.dropped.append(f"{quoted(entry)} is skipped. Put “Merits:” or “Flaws:” before it.")
    said: Said = {}
    for name in ("merit", "flaw"):
        own = [part for sort, part in zip(parts[::2], parts[1::2], strict=True) if sort.lower() == name]
        if own or not cells.dropped:
            said |= with_points(cells, f"{name}s", ",".join(own))
    return said


def notes(cells: Cells, field: str, text: str) -> Said:
    """ "Melee: swords; Occult: wards"."""
    found = {}
    for entry in [text] if "[" in text else _NEXT_NOTE.split(text):
        if is_nothing(entry.strip()):
            continue
        if not (split := _NOTE.fullmatch(entry.strip())) or "[" in split[1]:
            raise BadCell(f"{quoted(entry)} needs a name, a colon and a note, as in “Melee: swords”.")
        found[split[1]] = " ".join((split[2] or split[3]).split())
    return {field: found}


def levels(cells: Cells, field: str, text: str) -> Said:
    """ "Auspex: 2, 3; Celerity: 1"."""
    noted = notes(cells, field, text)[field]
    return {field: {name: [int(at) for at in re.findall(r"\d{1,3}", note)] for name, note in noted.items()}}


def track(cells: Cells, field: str, text: str) -> Said:
    if is_nothing(text):
        return {field: None}
    boxes = re.findall(r"\d{1,4}", text)
    if len(boxes) != 3 or any(len(count) > 2 for count in boxes):
        raise BadCell(f"{quoted(text)} isn't the Healthy, Bruised and Wounded boxes, as in “2, 3, 2”.")
    return {field: list(map(int, boxes))}


def regnants(cells: Cells, field: str, text: str) -> Said:
    """ "Marcus Hale 2". A name alone is a full bond."""
    found = [(f"{one.name} {one.aside}".strip(), one.rating) for one in lists.rated(text)]
    full = cells.bond_steps
    return {field: {name: min(steps or full, full) for name, steps in found if steps != 0}}
