"""Exporting only some characters: one who travels, or all that a search has found."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import cast

from larp.exchange.exports import export
from larp.exchange.progress import Progress, unwatched
from larp.exchange.sheets.players_copy import players_copy
from larp.exchange.subprocesses import excerpt
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.core.words import folded
from larp.rules.feeding.bonds import Bond
from larp.rules.game import Game
from larp.rules.importing.origin import THE_MARKERS, Markers, Origin
from larp.rules.model.character import Character, Player
from larp.rules.model.events import LedgerLine
from larp.rules.rulebook.house import CHRONICLE_RULES, Rulebook
from larp.rules.standing.boons import Boon
from larp.rules.standing.parties import Party, name_of
from larp.store.store import Store


def called(game: Game, wanted: str) -> Character:
    """By name or public code, as typed on the command line."""
    for character in game.all(Character):
        if folded(wanted) in map(folded, (character.sheet.name, character.name, character.public_code)):
            return character
    raise Refusal("not_found", f"No character has the name or code {wanted}.")


def export_chosen(
    game: Game,
    store: Store,
    chosen: list[Character],
    format: str,
    *,
    for_staff: bool,
    progress: Progress = unwatched,
) -> bytes:
    """The file has nothing of anyone else's, and of players only their names."""
    rules = game.chronicle_rules
    records: list[Record] = [
        Rulebook(id=CHRONICLE_RULES, rules=rules if for_staff else replace(rules, armoury=())),
        game.find(Markers, THE_MARKERS) or Markers(),
        *(record for one in chosen for record in _records_of(game, one, for_staff=for_staff)),
    ]
    ledger = store if for_staff else cast(Store, _PublicLedger(store))
    return export(excerpt(game, *records), ledger, "characters", format, progress=progress)


def _records_of(game: Game, character: Character, *, for_staff: bool) -> Iterator[Record]:
    def named(party: Party) -> Party:
        return replace(party, name=name_of(game, party))

    def told(text: str) -> str:
        return text if for_staff else public(text)

    yield character.but(guest=False, sheet=character.sheet if for_staff else players_copy(character.sheet))
    if player := game.find(Player, character.player):
        yield Player(id=player.id, name=told(player.name))
    if for_staff and (origin := game.find(Origin, character.id)):
        yield origin
    for boon in game.involving(Boon, character.id):
        if for_staff or not boon.secret:
            parties = {"debtor": named(boon.debtor), "creditor": named(boon.creditor)}
            yield boon.but(kind=told(boon.kind), description=told(boon.description), **parties)
    for bond in game.involving(Bond, character.id):
        if bond.thrall == character.id and (for_staff or bond.known):
            yield bond.but(regnant=named(bond.regnant))


@dataclass(frozen=True)
class _PublicLedger:
    """All that an export of characters asks of the store, less the staff text in each line's reason."""

    store: Store

    def ledger(self, character: Id) -> list[LedgerLine]:
        return [replace(line, reason=public(line.reason)) for line in self.store.ledger(character)]
