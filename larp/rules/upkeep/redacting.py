"""Taking one person's names and contact details out of text, and leaving everyone else's alone."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from decimal import Decimal
from typing import Any

import msgspec

from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.model.character import Character

FORGOTTEN = "(forgotten)"
FEWEST_PHONE_DIGITS = 7

_DECODER = msgspec.json.Decoder(float_hook=Decimal)
_ENCODER = msgspec.json.Encoder(decimal_format="number")
_CODE_WORD = re.compile(r"[a-z_]+")


def spellings(details: Iterable[str]) -> set[str]:
    """With accents joined and apart, and a name also as "Okafor, Maya"."""
    found = {" ".join(detail.split()) for detail in details if _stands_out(detail)} - {FORGOTTEN}
    for first, _, last in (detail.rpartition(" ") for detail in list(found)):
        if first and last.isalpha():
            found.add(f"{last}, {first}")
    return {unicodedata.normalize(form, one) for one in found for form in ("NFC", "NFD")}


def _stands_out(detail: str) -> bool:
    """A player called "A" or "7" is wiped from their own record, but not from every sentence and id."""
    letters, digits = (sum(map(kind, detail)) for kind in (str.isalpha, str.isdigit))
    return letters > 1 or digits >= FEWEST_PHONE_DIGITS or (letters == 1 and _is_unspaced(detail))


def _is_unspaced(text: str) -> bool:
    """Chinese and Japanese put no space round a name."""
    return unicodedata.east_asian_width(text[0]) == "W"


def names_of_the_game(game: Game) -> Iterator[str]:
    """Those that a player's first name may be part of, as Will is of Iron Will."""
    rules = game.chronicle_rules
    yield from (row.name for table in (rules.powers, rules.armoury, rules.templates) for row in table)
    for sheet in (character.sheet for character in game.all(Character)):
        lists = (sheet.merits, sheet.flaws, sheet.rituals, sheet.abilities, sheet.disciplines, sheet.status)
        yield from (name for names in lists for name in names if not re.search(r"[(\[:]", name))


class Redactor:
    """`spared` are names that stay, though one of the details is in them: Ana Silva's, when Ana leaves."""

    def __init__(self, details: Iterable[str], spared: Collection[str]) -> None:
        self._terms = spellings(details)
        self._folded = {folded(term) for term in self._terms}
        theirs = "|".join(_pattern(term) for term in sorted(self._terms, key=len, reverse=True)) or "(?!)"
        self.spared = {name for name in spared if re.search(theirs, name)}
        longer = sorted(
            (one for one in self.spared if folded(one) not in self._folded), key=len, reverse=True
        )
        self._found = re.compile(f"({'|'.join(map(re.escape, longer)) or '(?!)'})|{theirs}")
        words = (max(re.findall(r"\w+", term) or [term], key=len) for term in self._terms)
        self._clues = {clue.lower() for word in words for clue in (word, json.dumps(word)[1:-1])}
        self._numbers = re.compile("|".join(filter(None, map(_phone_pattern, self._terms))) or "(?!)")

    def may_be_in(self, text: str) -> bool:
        """Quick, for passing over the many rows that have nothing of theirs."""
        lower = text.lower()
        return any(clue in lower for clue in self._clues) or bool(self._numbers.search(text))

    def text(self, text: str) -> str:
        return text if text in self.spared else self._found.sub(lambda found: found[1] or FORGOTTEN, text)

    def json(self, text: str) -> str:
        """The very same text if it has nothing of theirs."""
        if not self.may_be_in(text):
            return text
        data = _DECODER.decode(text)
        redacted = self._data(data)
        return text if redacted == data else _ENCODER.encode(redacted).decode()

    def _data(self, value: Any, key: str = "") -> Any:
        if isinstance(value, dict):
            return {self._data(name): self._data(item, name) for name, item in value.items()}
        if isinstance(value, list):
            return [self._data(item) for item in value]
        if not isinstance(value, str):
            return value
        if key == "player" and folded(value) in self._folded:
            return ""
        if _CODE_WORD.fullmatch(value) and key != "name":  # Such as a field's name, or "rock".
            return value
        try:
            # What a file said is kept as JSON within JSON.
            return self.json(value) if value.startswith(("{", "[")) else self.text(value)
        except msgspec.DecodeError:
            return self.text(value)


def _phone_pattern(term: str) -> str:
    """A number however it is spaced: "(555) 123-4567" is "555.123.4567" too. Empty for any other term."""
    digits = re.findall(r"[0-9]", term)
    is_a_number = len(digits) >= FEWEST_PHONE_DIGITS and not any(map(str.isalpha, term))
    return r"[ ()./-]{0,3}".join(digits) if is_a_number else ""


def _pattern(term: str) -> str:
    """A name of one word may be an everyday word too, so its capital letter counts."""
    if number := _phone_pattern(term):
        body = rf"[+(]?{number}"
    elif term.isalpha():
        body = "|".join(map(re.escape, dict.fromkeys((term, term.capitalize(), term.upper()))))
    else:
        body = "(?i:" + r"\s+".join(map(re.escape, term.split())) + ")"
    return f"(?:{body})" if _is_unspaced(term) else rf"(?<![^\W_])(?:{body})(?![^\W_])"
