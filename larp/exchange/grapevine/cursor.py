"""The values of a binary file: little-endian, with no padding, lengths of records or checksum."""

import re
import struct
from functools import cache, lru_cache

from larp.exchange.grapevine.dates import from_days
from larp.exchange.grapevine.history import amount_text
from larp.exchange.intake.contents import Unreadable
from larp.exchange.intake.text import from_windows, printable

_SHORT, _LONG, _SINGLE, _DOUBLE = (struct.Struct(f"<{code}") for code in "hifd")

# What we only pass over. I, L, B, F, R, D and S are a short, a long, a boolean, a single, a double, a date
# and a string. A number repeats what it follows, and a star is a count and then that many.
_LAYOUTS = {
    "List": "S B3 L *Trait",
    "Trait": "S3",
    "Common": "I3 S3 D S B D F2 *Entry",
    "Entry": "D F L S F2",
    "werewolf": "S10 I10 F3 Common List20 S2",
    "fera": "S9 I10 F3 Common List20 S2",
    "changeling": "S8 I6 Common List17 S3",
    "wraith": "L S6 I6 S2 I2 Common List10 S6 List5 S List S",
    "mage": "S7 I8 Common List18 S3",
    "various": "S7 Common List14 S3",
    "mummy": "S3 I16 Common List19 S3",
    "kueijin": "S7 I14 Common List18 S2",
    "hunter": "S5 I10 Common List16 S2",
    "demon": "S4 I12 Common List16 S2",
    "Calendar": "D *Night",
    "Night": "D S3",
    "Apr": "I B10 List2",
    "Award": "B S L F S",
    "Template": "S B S3",
    "Query": "S L B S B D *Clause",
    "Clause": "S L B S R",
    "rote": "S I S List S2 D",
    "location": "S2 I S4 I3 List S5 D",
    "action": "D S B D *Subaction",
    "Subaction": "S I4 *Link S2",
    "Link": "L D S2",
    "plot": "S D2 S D S List *Development",
    "Development": "D *Link S",
    "RumorText": "I S",
}
_SIZES = {"I": 2, "B": 2, "L": 4, "F": 4, "R": 8, "D": 8}


@cache
def _steps(layout: str) -> list[tuple[bool, str, int]]:
    return [
        (bool(star), name, int(times or 1))
        for star, name, times in re.findall(r"(\*?)(\D\w*?)(\d*)\b ?", layout)
    ]


@lru_cache(maxsize=4096)
def _amount(single: bytes) -> str:
    """A single is good for seven digits. The rest is noise: 0.1 is stored as 0.10000000149."""
    return amount_text(f"{_SINGLE.unpack(single)[0]:.7g}")


class Cursor:
    def __init__(self, data: bytes) -> None:
        self.data = data
        self.at = 0

    def damaged(self, how: str) -> Unreadable:
        return Unreadable(
            f"The Grapevine file is damaged: byte {self.at:,} has {how}. Save or copy it again."
        )

    def _advance(self, size: int) -> int:
        start, self.at = self.at, self.at + size
        if self.at > len(self.data):
            raise Unreadable(
                f"The Grapevine file is cut off or damaged: it ends mid-record, after {len(self.data):,} "
                "bytes. Save or copy it again."
            )
        return start

    def short(self) -> int:
        number: int = _SHORT.unpack_from(self.data, self._advance(2))[0]
        return number

    def long(self) -> int:
        return int(_LONG.unpack_from(self.data, self._advance(4))[0])

    def double(self) -> float:
        return float(_DOUBLE.unpack_from(self.data, self._advance(8))[0])

    def amount(self) -> str:
        return _amount(self.data[self._advance(4) : self.at])

    def date(self) -> str:
        return from_days(self.double())

    def count(self) -> int:
        count = self.short()
        if count < 0:
            raise self.damaged("a negative length")
        return count

    def flag(self) -> bool:
        flag = self.short()
        if flag not in (0, -1, 1):
            raise self.damaged("neither yes nor no")
        return bool(flag)

    def text(self) -> str:
        size = self.count()
        if not size:
            return ""
        text = from_windows(self.data[self._advance(size) : self.at])
        if not text.isprintable():
            text = printable(text).replace("\r\n", "\n").replace("\r", "\n")
        return text.strip()

    def skip(self, layout: str) -> None:
        for counted, name, times in _steps(layout):
            for _ in range(self.count() if counted else times):
                if name in _LAYOUTS:
                    self.skip(_LAYOUTS[name])
                else:
                    self._advance(self.count() if name == "S" else _SIZES[name])
