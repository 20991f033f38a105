"""Boons have no ids in any file, so they are known by who owes whom, what and when."""

import datetime
from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import replace

from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.importing.applying import BoonIn, boons_ever, name_in_full
from larp.rules.standing.boons import Boon


def boon_key(boon: BoonIn) -> tuple[str, str, str, datetime.date | None]:
    return folded(boon.debtor), folded(boon.creditor), folded(boon.kind).removesuffix(" boon"), boon.date


def as_written(game: Game, boon: Boon) -> BoonIn:
    return BoonIn(
        debtor=name_in_full(game, boon.debtor),
        creditor=name_in_full(game, boon.creditor),
        kind=boon.kind,
        date=boon.date,
        description=boon.description,
    )


def unrecorded(game: Game, boons: Iterable[BoonIn], renamed: Callable[[str], str] = str) -> list[BoonIn]:
    """One that has since been paid or passed on doesn't come back."""
    known = Counter(
        boon_key(
            replace(
                as_written(game, boon),
                debtor=renamed(name_in_full(game, boon.debtor)),
                creditor=renamed(name_in_full(game, holder)),
            )
        )
        for boon in boons_ever(game)
        for holder in (boon.creditor, *boon.former_creditors)
    )
    new = []
    for boon in boons:
        known[boon_key(boon)] -= 1
        if known[boon_key(boon)] < 0:
            new.append(boon)
    return new
