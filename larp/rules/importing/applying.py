"""An import is one command, so it happens whole or not at all."""

import datetime
import zlib
from dataclasses import dataclass, replace
from decimal import Decimal

from larp.rules.characters.health import suffer
from larp.rules.characters.roster import Roster
from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS
from larp.rules.core.limits import Name, Prose
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.importing.origin import Markers, Origin, item_id
from larp.rules.model.character import Character, Player, State
from larp.rules.model.events import LedgerLine, Posting
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.generation import limits_of
from larp.rules.rulebook.house import CHRONICLE_RULES, Rulebook
from larp.rules.standing.boons import Boon
from larp.rules.standing.parties import Party


@dataclass(frozen=True, kw_only=True, slots=True)
class Earning:
    """A line of XP history, not yet anyone's. Its fields are `LedgerLine`'s."""

    date: datetime.date
    amount: Decimal
    earned: Decimal
    reason: str = ""
    posting: Posting = Posting.IMPORT


@dataclass(frozen=True, kw_only=True)
class CharacterIn:
    character: Id | None
    """None adds one."""
    seen: int = 0
    """The character's `fingerprint` when the import was planned."""
    sheet: Sheet
    player: str
    dead: bool
    blood: int | None = None
    """What a new character has now, if not the usual."""
    earnings: tuple[Earning, ...] = ()
    origin: Origin


@dataclass(frozen=True, kw_only=True)
class PlayerIn:
    player: Player
    """Found by name, whatever its id."""
    origin: Origin


@dataclass(frozen=True, kw_only=True)
class ItemIn:
    item: Item
    origin: Origin


@dataclass(frozen=True, kw_only=True)
class BoonIn:
    debtor: Name
    creditor: Name
    kind: str
    date: datetime.date | None = None
    description: Prose = ""


def fingerprint(character: Character) -> int:
    """Changes with anything that an import reads or writes, but not with a spend or a wound."""
    planned_on = (
        character.sheet,
        character.player,
        character.dead,
        character.xp_earned,
        character.xp_unspent,
    )
    return zlib.crc32(repr(planned_on).encode())


def boons_ever(game: Game) -> list[Boon]:
    return game.all(Boon) + game.finished(Boon)


@dataclass(frozen=True, kw_only=True)
class ImportFile(Command):
    """It can't be undone, since XP is only ever corrected. The preview stands in for that."""

    who = ORGANISERS
    needs_night = False
    undoable = False
    on_the_wire = False

    summary: str
    characters: tuple[CharacterIn, ...] = ()
    players: tuple[PlayerIn, ...] = ()
    items: tuple[ItemIn, ...] = ()
    boons: tuple[BoonIn, ...] = ()
    boons_seen: int = 0
    """How many boons there had ever been when the import was planned."""
    markers: Markers | None = None

    def apply(self, game: Game) -> None:
        self._require_nothing_changed(game)
        roster = Roster(game)
        for one in self.players:
            id = roster.player(one.player.name)
            assert id is not None
            game.put(replace(one.player, id=id))
            game.put(replace(one.origin, id=id))
        for arriving in self.characters:
            _take_character(game, roster, arriving)
        if self.items:
            _stock_armoury(game, self.items)
        if self.boons:
            _record_boons(game, self.boons)
        if self.markers:
            game.put(self.markers)
        game.log("imported", self.summary)

    def _require_nothing_changed(self, game: Game) -> None:
        names = {folded(character.sheet.name) for character in game.all(Character) if not character.extra}
        for one in self.characters:
            here = game.find(Character, one.character)
            if fingerprint(here) != one.seen if here else one.character or folded(one.sheet.name) in names:
                raise _stale(one.sheet.public_name)
        if self.boons and len(boons_ever(game)) != self.boons_seen:
            raise _stale("The list of boons")


def _stale(what: str) -> Refusal:
    return Refusal("stale_import", f"{what} has changed since the preview. Nothing was imported: look again.")


def _take_character(game: Game, roster: Roster, one: CharacterIn) -> None:
    if one.character is None:
        character = roster.add(one.sheet, one.player)
        pool = limits_of(one.sheet, game.rules).blood_pool
        blood = character.blood if one.blood is None else min(one.blood, pool)
        character = game.change(character, dead=one.dead, blood=blood)
    else:
        character = game.character(one.character)
        if (character.sheet, character.player) != (one.sheet, roster.player(one.player)):
            character = roster.rewrite(character, one.sheet, one.player)
        if one.dead != (character.state is State.DEAD):
            character = suffer(game, character, dead=one.dead)
    game.put(replace(one.origin, id=character.id))
    _post_all(game, character, one.earnings)


def _post_all(game: Game, character: Character, earnings: tuple[Earning, ...]) -> None:
    """As `ledger.post`, but moving the totals once: a sheet can bring hundreds of lines."""
    if not earnings:
        return
    game.ledger += (
        LedgerLine(
            character=character.id,
            date=line.date,
            posting=line.posting,
            amount=line.amount,
            earned=line.earned,
            reason=line.reason,
        )
        for line in earnings
    )
    game.change(
        character,
        xp_unspent=character.xp_unspent + sum(line.amount for line in earnings),
        xp_earned=character.xp_earned + sum(line.earned for line in earnings),
    )


def _stock_armoury(game: Game, items: tuple[ItemIn, ...]) -> None:
    rules = game.chronicle_rules
    armoury = {folded(item.name): item for item in rules.armoury}
    for one in items:
        armoury[folded(one.item.name)] = one.item
        game.put(replace(one.origin, id=item_id(one.item.name)))
    if tuple(armoury.values()) != rules.armoury:
        game.put(Rulebook(id=CHRONICLE_RULES, rules=replace(rules, armoury=tuple(armoury.values()))))


def _record_boons(game: Game, boons: tuple[BoonIn, ...]) -> None:
    ids = {folded(one.sheet.name): one.id for one in game.all(Character) if not one.extra}
    for boon in boons:
        game.put(
            Boon(
                id=game.new_id(),
                debtor=Party(character=ids.get(folded(boon.debtor)), name=boon.debtor),
                creditor=Party(character=ids.get(folded(boon.creditor)), name=boon.creditor),
                kind=boon.kind,
                date=boon.date,
                description=boon.description,
            )
        )
