"""Boons have no ids in any file, so they are known by who owes whom, what and when."""

import datetime
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.importing.applying import BoonIn, boons_ever
from larp.rules.model.character import Character
from larp.rules.standing.boons import Boon
from larp.rules.standing.parties import Party


def boon_key(boon: BoonIn) -> tuple[str, str, str, datetime.date | None]:
    return folded(boon.debtor), folded(boon.creditor), folded(boon.kind).removesuffix(" boon"), boon.date


def _name(game: Game, party: Party) -> str:
    character = game.find(Character, party.character)
    return character.sheet.name if character else party.name or "Someone"


def as_written(game: Game, boon: Boon) -> BoonIn:
    return BoonIn(
        debtor=_name(game, boon.debtor),
        creditor=_name(game, boon.creditor),
        kind=boon.kind,
        date=boon.date,
        description=boon.description,
    )


def unrecorded(game: Game, boons: Iterable[BoonIn]) -> list[BoonIn]:
    """One that has since been paid or passed on doesn't come back."""
    known = Counter(
        boon_key(replace(as_written(game, boon), creditor=_name(game, holder)))
        for boon in boons_ever(game)
        for holder in (boon.creditor, *boon.former_creditors)
    )
    new = []
    for boon in boons:
        known[boon_key(boon)] -= 1
        if known[boon_key(boon)] < 0:
            new.append(boon)
    return new
