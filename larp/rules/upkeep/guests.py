"""Visitors from other chronicles. A guest never takes the place of a resident, or of a resident's player."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from itertools import count as counting

from larp.rules.characters.arrival import arrive
from larp.rules.characters.roster import Roster
from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS, STAFF
from larp.rules.core.limits import Name
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.rows import row_called
from larp.rules.core.staff_text import public
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.model.sheet import Sheet, match_key

_ROOM_FOR_A_NAME = 185


@dataclass(frozen=True, kw_only=True)
class Welcome:
    """How a visitor would be known here."""

    name: str
    player: str
    returning: Character | None
    """The guest that they were on an earlier visit."""


def welcome(game: Game, name: str, player: str, home: str) -> Welcome:
    cast = [one for one in game.all(Character) if not one.extra]
    visiting = {one.player for one in cast if one.guest} - {one.player for one in cast if not one.guest}
    player = _apart_from({match_key(one.name) for one in game.all(Player) if one.id not in visiting}, player)

    def may_be_them(one: Character) -> bool:
        plays = game.find(Player, one.player)
        return one.guest and _agree(one.home, home) and _agree(plays.name if plays else "", player)

    name = _apart_from({match_key(one.sheet.name) for one in cast if not may_be_them(one)}, name)
    returning = next((one for one in cast if match_key(one.sheet.name) == match_key(name)), None)
    return Welcome(name=name, player=player, returning=returning)


def _agree(known: str, given: str) -> bool:
    return not (known and given) or folded(known) == folded(given)


def _apart_from(taken: Collection[str], name: str) -> str:
    if not name or match_key(name) not in taken:
        return name
    marks = (f"guest {number}" if number > 1 else "guest" for number in counting(1))
    # An unclosed [ST] would hide the mark, and the name would never be free.
    stem = public(name)[:_ROOM_FOR_A_NAME] or "A stranger"
    return next(marked for mark in marks if match_key(marked := f"{stem} ({mark})") not in taken)


def _take_in(game: Game, sheet: Sheet, player: str, home: str, *, replacing: bool) -> Character:
    """A returning guest keeps their card, and their sheet too unless it is being replaced."""
    known, roster = welcome(game, sheet.name, player, home), Roster(game)
    sheet = replace(sheet, name=known.name, npc=False, retired=False)
    if before := known.returning:
        plays = game.find(Player, before.player)
        sheet = sheet if replacing else replace(before.sheet, retired=False)
        guest = roster.rewrite(before, sheet, known.player or (plays.name if plays else ""))
    else:
        guest = roster.add(sheet, known.player)
    return game.change(guest, guest=True, home=home or guest.home)


def _whence(guest: Character) -> str:
    return f"a guest from {guest.home}" if guest.home else "a guest"


@dataclass(frozen=True, kw_only=True)
class AddGuest(Command):
    """With the sheet that they brought. Their XP stays in their own chronicle's books."""

    who = ORGANISERS
    needs_night = False

    sheet: Sheet
    player: str = ""
    home: str = ""

    def apply(self, game: Game) -> Id:
        guest = _take_in(game, self.sheet, self.player, self.home, replacing=True)
        game.log("guest_added", f"{guest.name} is expected, as {_whence(guest)}.", guest)
        return guest.id


@dataclass(frozen=True, kw_only=True)
class GuestWalksIn(Command):
    """A visitor with no file gets a template, and is checked in."""

    who = STAFF

    name: Name
    template: Name
    player: str = ""
    pronouns: str = ""
    home: str = ""

    def apply(self, game: Game) -> Id:
        template = row_called((one for one in game.rules.templates if not one.npc), self.template, "template")
        sheet = replace(template, name=self.name, pronouns=self.pronouns)
        guest = _take_in(game, sheet, self.player, self.home, replacing=False)
        if guest.last_night == game.tonight.id:
            raise Refusal("already_in", f"{guest.name} is already in.")
        game.require(guest.in_play, "not_in_play", f"{guest.name} is no longer in play. Ask a narrator.")
        game.log("checked_in", f"{guest.name} walks in, as {_whence(guest)}.", guest, told=True)
        return arrive(game, guest).id


@dataclass(frozen=True, kw_only=True)
class SetGuest(Command):
    """For a guest who stays, or a visitor who was let in as an ordinary walk-in."""

    who = ORGANISERS
    needs_night = False

    character: Id
    guest: bool

    def apply(self, game: Game) -> None:
        character = game.character(self.character)
        if self.guest and character.sheet.npc:
            raise Refusal("npc", f"{character.name} is an NPC, and only a player's character is a guest.")
        game.change(character, guest=self.guest)
        what = "a guest" if self.guest else "one of the chronicle's own"
        game.log("guest_set", f"{character.name} is now {what}.", character)
