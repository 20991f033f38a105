"""Purchases that write an entry on a sheet or strike one off, where the rest raise a rating.

Each has a number all the same, which buying raises by 1: an entry to gain goes from 0 to 1, and one to be
rid of from −1 (or lower, if it is held several times) toward 0. So asking, approving and refunding need no
second path.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import replace
from typing import TYPE_CHECKING, Protocol, TypeVar

from larp.rules.core.staff_text import public
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, match_key, note_in, same_skill

if TYPE_CHECKING:
    from larp.rules.experience.wares import Goods

V = TypeVar("V")


class Entry(Protocol):
    def label(self, goods: Goods) -> str: ...

    def rating(self, goods: Goods, sheet: Sheet) -> int: ...

    def moved(self, goods: Goods, sheet: Sheet, by: int) -> Sheet: ...


class Ritual:
    def label(self, goods: Goods) -> str:
        return goods.name

    def rating(self, goods: Goods, sheet: Sheet) -> int:
        return int(any(match_key(ritual) == match_key(goods.name) for ritual in sheet.rituals))

    def moved(self, goods: Goods, sheet: Sheet, by: int) -> Sheet:
        others = tuple(ritual for ritual in sheet.rituals if match_key(ritual) != match_key(goods.name))
        # Only an unlisted ritual has a level here, and nothing else would remember it.
        levels = _with(sheet.ritual_levels, goods.name, goods.level * (by > 0))
        return replace(
            sheet,
            rituals=(*others, goods.name) if by > 0 else others,
            ritual_levels=levels if goods.level else sheet.ritual_levels,
        )


class Speciality:
    """Named for its ability, which has one at most."""

    def label(self, goods: Goods) -> str:
        return f"Speciality in {goods.name}"

    def rating(self, goods: Goods, sheet: Sheet) -> int:
        return int(
            any(same_skill(name, goods.name) and public(text) for name, text in sheet.specialities.items())
        )

    def moved(self, goods: Goods, sheet: Sheet, by: int) -> Sheet:
        name = next((name for name in sheet.specialities if same_skill(name, goods.name)), goods.name)
        # Whatever staff have noted there stays.
        noted = sheet.specialities.get(name, "")
        text = f"{goods.word} {noted}" if by > 0 else noted.replace(public(noted), "", 1)
        return replace(sheet, specialities=_with(sheet.specialities, name, text.strip()))


class Merit:
    def label(self, goods: Goods) -> str:
        return f"{goods.name} ({goods.level}-point merit)" if goods.level else goods.name

    def rating(self, goods: Goods, sheet: Sheet) -> int:
        return min(1, len(shown_as(sheet.merits, goods.name)))

    def moved(self, goods: Goods, sheet: Sheet, by: int) -> Sheet:
        return replace(
            sheet,
            merits=(*sheet.merits, goods.name) if by > 0 else _less(sheet.merits, goods.name),
            merit_points=_with(sheet.merit_points, goods.name, goods.level * (by > 0)),
        )


class Flaw:
    def label(self, goods: Goods) -> str:
        return f"Removal of {goods.name}"

    def rating(self, goods: Goods, sheet: Sheet) -> int:
        return -len(shown_as(sheet.flaws, goods.name))

    def moved(self, goods: Goods, sheet: Sheet, by: int) -> Sheet:
        name, is_held = goods.written or goods.name, by < 0
        flaws = (*sheet.flaws, name) if is_held else _less(sheet.flaws, goods.name)
        if sum(match_key(flaw) == match_key(name) for flaw in flaws) > is_held:
            return replace(sheet, flaws=flaws)  # Another of the same name shares its points and note.
        return replace(
            sheet,
            flaws=flaws,
            flaw_points=_with(sheet.flaw_points, name, goods.level * is_held),
            flaw_notes=_with(sheet.flaw_notes, name, goods.note * is_held),
        )


class NegativeTrait:
    """Its `word` is its category."""

    def label(self, goods: Goods) -> str:
        return f"Removal of {goods.name}"

    def rating(self, goods: Goods, sheet: Sheet) -> int:
        return -len(shown_as(sheet.negative_traits.of(Category(goods.word)), goods.name))

    def moved(self, goods: Goods, sheet: Sheet, by: int) -> Sheet:
        held = sheet.negative_traits.of(Category(goods.word))
        words = _less(held, goods.name) if by > 0 else (*held, goods.written or goods.name)
        return replace(sheet, negative_traits=replace(sheet.negative_traits, **{goods.word: words}))


class SkippedLevel:
    def label(self, goods: Goods) -> str:
        return f"Level {goods.level} of {goods.name}"

    def rating(self, goods: Goods, sheet: Sheet) -> int:
        return -sheet.skips(goods.name, goods.level)

    def moved(self, goods: Goods, sheet: Sheet, by: int) -> Sheet:
        name = next(iter(shown_as(sheet.skipped_levels, goods.name)), goods.name)
        gaps = set(sheet.skipped_levels.get(name, ()))
        gaps = gaps - {goods.level} if by > 0 else gaps | {goods.level}
        return replace(sheet, skipped_levels=_with(sheet.skipped_levels, name, tuple(sorted(gaps))))


def shown_as(entries: Iterable[str], name: str) -> list[str]:
    """Those that their player reads as that name. Asking must not reveal one that is for staff alone."""
    return [entry for entry in entries if public(entry) and match_key(entry) == match_key(name)]


def as_struck_off(goods: Goods, sheet: Sheet) -> Goods:
    """With what a refund will need to write the entry back, staff's text and all."""
    if goods.ware == "flaw":
        return replace(
            goods, written=shown_as(sheet.flaws, goods.name)[-1], note=note_in(sheet.flaw_notes, goods.name)
        )
    if goods.ware == "negative_trait":
        return replace(
            goods, written=shown_as(sheet.negative_traits.of(Category(goods.word)), goods.name)[-1]
        )
    return goods


def _less(entries: tuple[str, ...], name: str) -> tuple[str, ...]:
    """Without the last that is shown as that name."""
    last = max(
        (place for place, entry in enumerate(entries) if shown_as([entry], name)), default=len(entries)
    )
    return entries[:last] + entries[last + 1 :]


def _with(table: Mapping[str, V], name: str, value: V) -> Mapping[str, V]:
    others = {other: held for other, held in table.items() if match_key(other) != match_key(name)}
    return {**others, name: value} if value else others
