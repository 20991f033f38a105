"""All that an export of characters writes, whatever its format."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from larp.exchange.intake.boons import as_written
from larp.exchange.intake.versions import bonds_by_thrall, steps_by_regnant
from larp.exchange.progress import Progress, tracked
from larp.rules.core.record import Id
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.importing.applying import residents
from larp.rules.importing.origin import THE_MARKERS, Markers, Origin, item_id
from larp.rules.model.character import Character, Player, State
from larp.rules.model.events import LedgerLine
from larp.rules.model.items import Item
from larp.rules.model.sheet import Ratings
from larp.rules.standing.boons import Boon
from larp.store.store import Store


@dataclass(frozen=True)
class Holding:
    character: Character
    player: str
    ledger: Sequence[LedgerLine]
    origin: Origin
    bonds: Ratings = field(default_factory=dict)

    @property
    def dead(self) -> bool:
        return self.character.state is State.DEAD

    @property
    def fields(self) -> dict[str, Any]:
        """Those of `CharacterFields`."""
        others = {"dead": self.dead, "bonds": self.bonds}
        return {"name": "", "player": self.player} | vars(self.character.sheet) | others


class Holdings:
    """Guests are left out, and so are a night's extras, who are gone by the next."""

    def __init__(self, game: Game, store: Store) -> None:
        self._game, self._store = game, store
        self.now = game.now
        self.rules = game.chronicle_rules
        self.markers = game.find(Markers, THE_MARKERS) or Markers()
        self.boons = [as_written(game, boon) for boon in game.all(Boon)]
        self._cast = residents(game)
        self._bonds = bonds_by_thrall(game)
        visitors = {one.player for one in game.all(Character) if one.guest} - {
            one.player for one in self._cast
        }
        self.players = [(one, self._origin(one.id)) for one in game.all(Player) if one.id not in visitors]

    def _origin(self, id: Id) -> Origin:
        return self._game.find(Origin, id) or Origin(id=id)

    def characters(self, progress: Progress, *, with_ledger: bool = True) -> Iterator[Holding]:
        """Play goes on during a long export, so each is taken at one moment, together with their ledger."""
        for listed in tracked(self._cast, "Writing sheets", progress):
            if character := self._game.find(Character, listed.id):
                player = self._game.find(Player, character.player)
                ledger = self._store.ledger(character.id) if with_ledger else []
                bonds = steps_by_regnant(self._game, self._bonds[character.id])
                yield Holding(
                    character, player.name if player else "", ledger, self._origin(character.id), bonds
                )

    @property
    def items(self) -> list[tuple[Item, Origin]]:
        """Those of the armoury that were imported or that someone has. The rest belong to the house rules."""
        owned = {folded(item.name) for character in self._cast for item in character.sheet.belongings}
        return [
            (item, self._origin(item_id(item.name)))
            for item in self.rules.armoury
            if folded(item.name) in owned or self._game.find(Origin, item_id(item.name))
        ]
