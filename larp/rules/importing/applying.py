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
from larp.rules.feeding.bonds import Bond, bond_id
from larp.rules.game import Game
from larp.rules.importing.origin import Markers, Origin, item_id
from larp.rules.model.character import Character, Player, State
from larp.rules.model.events import LedgerLine, Posting
from larp.rules.model.items import Item
from larp.rules.model.sheet import Ratings, Sheet, match_key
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
    bonds: Ratings | None = None
    """All of their blood bonds, by regnant. None leaves them as they are."""


@dataclass(frozen=True, kw_only=True)
class PlayerIn:
    player: Player
    """Found by its id or, if that is nobody's, by name."""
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


def residents(game: Game) -> list[Character]:
    """Those whom files hold. A night's extras and guests come and go."""
    return [one for one in game.all(Character) if not (one.extra or one.guest)]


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
    first: Command | None = None
    """A change of book that comes with it."""

    def apply(self, game: Game) -> None:
        self._require_nothing_changed(game)
        if self.first:
            self.first.apply(game)
        for one in self.players:
            if game.find(Player, one.player.id):
                game.put(one.player)
        roster = Roster(game)
        for one in self.players:
            id = one.player.id if game.find(Player, one.player.id) else roster.player(one.player.name)
            assert id is not None
            game.put(replace(one.player, id=id))
            game.put(replace(one.origin, id=id))
        ids = [_take_character(game, roster, arriving) for arriving in self.characters]
        bonds = {id: one.bonds for id, one in zip(ids, self.characters, strict=True) if one.bonds is not None}
        if bonds:
            _set_bonds(game, bonds)
        if self.items:
            _stock_armoury(game, self.items)
        if self.boons:
            _record_boons(game, self.boons)
        if self.markers:
            game.put(self.markers)
        game.log("imported", self.summary)

    def _require_nothing_changed(self, game: Game) -> None:
        names = {folded(character.sheet.name) for character in residents(game)}
        for one in self.characters:
            here = game.find(Character, one.character)
            if fingerprint(here) != one.seen if here else one.character or folded(one.sheet.name) in names:
                raise _stale(one.sheet.public_name)
        if self.boons and len(boons_ever(game)) != self.boons_seen:
            raise _stale("The list of boons")


def _stale(what: str) -> Refusal:
    return Refusal("stale_import", f"{what} has changed since the preview. Nothing was imported: look again.")


def _take_character(game: Game, roster: Roster, one: CharacterIn) -> Id:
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
    return character.id


def _set_bonds(game: Game, wanted: dict[Id, Ratings]) -> None:
    """A bond that was here before stays as known or as secret as it was."""
    cast = {match_key(one.sheet.name): one for one in residents(game)}
    old = {}
    for bond in game.all(Bond):
        if bond.thrall in wanted:
            old[bond.thrall, match_key(name_in_full(game, bond.regnant))] = bond
            game.drop(bond)
    for thrall, bonds in wanted.items():
        for name, steps in bonds.items():
            other, was = cast.get(match_key(name)), old.get((thrall, match_key(name)))
            regnant = (
                Party(character=other.id, name=other.name)
                if other
                else was.regnant
                if was
                else Party(name=name)
            )
            if steps and regnant.character != thrall:
                bond = was or Bond(id="", thrall=thrall, regnant=regnant)
                game.put(replace(bond, id=bond_id(thrall, regnant), regnant=regnant, steps=steps))


def name_in_full(game: Game, party: Party) -> str:
    """With any staff-only text, as files have it."""
    character = game.find(Character, party.character)
    return character.sheet.name if character else party.name or "Someone"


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
    ids = {folded(one.sheet.name): one.id for one in residents(game)}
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
