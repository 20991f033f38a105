"""What was bought here since a file's starting point. The file neither takes it away nor makes it free."""

from collections import defaultdict
from dataclasses import dataclass, replace
from decimal import Decimal

import msgspec

from larp.exchange.intake.fields import CharacterFields
from larp.exchange.intake.starting_point import Plain, plain
from larp.rules.core.points import NOTHING
from larp.rules.core.record import Id
from larp.rules.experience.purchases import Purchase, Stage
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import Sheet


@dataclass(frozen=True)
class Purchases:
    """Those of one character that are still on the sheet."""

    here: Sheet | None = None
    purchases: tuple[Purchase, ...] = ()

    def kept_in(self, record: CharacterFields) -> CharacterFields:
        for purchase in self.purchases:
            for _ in range(purchase.rating - purchase.goods.rating(record)):
                raised = purchase.goods.moved(record, +1)
                assert isinstance(raised, CharacterFields)
                record = replace(raised, adjectives=record.adjectives)  # The merge has kept those.
        return record

    def prices_in(self, file: Plain) -> tuple[Decimal, Decimal]:
        """The price of those that a file shows, and of those that it lacks. It may not say."""
        shown = lacked = NOTHING
        for purchase in self.purchases:
            assert self.here is not None
            has = _shows(file, purchase, self.here)
            shown += purchase.price * (has is True)
            lacked += purchase.price * (has is False)
        return shown, lacked


class Bought:
    def __init__(self, game: Game) -> None:
        self._purchases: defaultdict[Id, list[Purchase]] = defaultdict(list)
        for purchase in game.finished(Purchase):
            if purchase.stage is Stage.BOUGHT:
                self._purchases[purchase.character].append(purchase)

    def since(self, character: Character | None, start: Plain) -> Purchases:
        if character is None:
            return Purchases()
        here = character.sheet
        held = (one for one in self._purchases[character.id] if one.goods.rating(here) >= one.rating)
        return Purchases(here, tuple(one for one in held if not _shows(start, one, here)))


def _shows(fields: Plain, purchase: Purchase, here: Sheet) -> bool | None:
    """None if they don't say: laid over a sheet with it and over one without, they change neither."""
    goods = purchase.goods
    without = goods.moved(here, purchase.rating - 1 - goods.rating(here))
    found = {
        goods.rating(msgspec.convert(plain(sheet) | fields, Sheet)) >= purchase.rating
        for sheet in (here, without)
    }
    return found.pop() if len(found) == 1 else None
