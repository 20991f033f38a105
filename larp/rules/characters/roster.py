"""Making and editing characters and their players."""

from dataclasses import dataclass, fields, replace

from larp.rules.characters.arrival import arrive
from larp.rules.characters.cards import PUBLIC_LENGTH, code, issue_card
from larp.rules.characters.health import suffer
from larp.rules.characters.merge import merged, with_dots_gained_since
from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS, STAFF
from larp.rules.core.limits import Name, Prose
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.rows import row_called
from larp.rules.core.words import folded, listed
from larp.rules.game import Game
from larp.rules.model.character import Character, Player
from larp.rules.model.sheet import Kind, Sheet
from larp.rules.rulebook.generation import limits_now, limits_of


class Roster:
    """Adds and rewrites characters. Make one for a whole import: it indexes the chronicle once."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._codes = {character.public_code for character in game.all(Character)}
        self._players = {folded(player.name): player.id for player in game.all(Player)}

    def player(self, name: str) -> Id | None:
        """The player of that name, who is added if new."""
        if name and folded(name) not in self._players:
            self._players[folded(name)] = self._game.put(Player(id=self._game.new_id(), name=name)).id
        found = self._game.find(Player, self._players.get(folded(name)))
        return found.id if found else None

    def add(self, sheet: Sheet, player: str = "", *, extra: bool = False) -> Character:
        """A new character has full pools, but a ghoul has only the vitae that it is later given."""
        game = self._game
        public_code = code(game.chance, PUBLIC_LENGTH)
        while public_code in self._codes:
            public_code = code(game.chance, PUBLIC_LENGTH)
        self._codes.add(public_code)
        character = Character(
            id=game.new_id(),
            sheet=sheet.tidied(game.rules.defense_skill),
            public_code=public_code,
            player=self.player(player),
            extra=extra,
            blood=0 if sheet.kind is Kind.GHOUL else limits_of(sheet, game.rules).blood_pool,
            willpower=sheet.willpower,
        )
        game.put(character)
        if not extra:
            issue_card(game, character.id)
        return arrive(game, character) if sheet.npc and game.open_night else character

    def rewrite(self, character: Character, sheet: Sheet, player: str | None) -> Character:
        """Pools stay within the new sheet. Those of a character who has never played follow it."""
        game, old = self._game, character.sheet
        pool = limits_now(replace(character, sheet=sheet), game.rules).blood_pool
        if pool >= limits_now(character, game.rules).blood_pool and character.blood > pool:
            pool = character.blood  # A narrator put it there, and this edit is about something else.
        unplayed = character.last_night is None
        was_full = character.blood == limits_of(old, game.rules).blood_pool
        return suffer(
            game,
            character,
            sheet=sheet.tidied(game.rules.defense_skill),
            player=character.player if player is None else self.player(player),
            blood=pool
            if unplayed and was_full and sheet.kind is not Kind.GHOUL
            else min(character.blood, pool),
            willpower=sheet.willpower if unplayed else min(character.willpower, sheet.willpower),
        )


def _called(game: Game, name: str) -> list[Character]:
    return [one for one in game.all(Character) if not one.extra and folded(one.sheet.name) == folded(name)]


def _require_new_name(game: Game, name: str, besides: Id | None = None) -> None:
    """Imports and narrators both know a character by name."""
    if any(other.id != besides for other in _called(game, name)):
        raise Refusal("name_taken", f"There is already a character called {name}.")


def _walk_in_name(game: Game, name: str) -> str:
    """A refusal would tell the door that an NPC has the name. So it is shared, with a staff-only mark."""
    if not game.actor.knows_secrets and any(one.sheet.npc for one in _called(game, name)):
        marked = f"{name[:180]} [ST]walk-in[/ST]"
        if not _called(game, marked):
            return marked
    _require_new_name(game, name)
    return name


def _template(game: Game, name: str, *, npc: bool) -> Sheet:
    return row_called((one for one in game.rules.templates if npc or not one.npc), name, "template")


def add_extras(game: Game, template_name: str, count: int) -> list[Character]:
    template, roster = _template(game, template_name, npc=True), Roster(game)
    taken = {character.sheet.name for character in game.all(Character)}
    names = (f"{template.name} {number}" for number in range(1, len(taken) + count + 1))
    free = [name for name in names if name not in taken][:count]
    extras = [roster.add(replace(template, name=name, npc=True), extra=True) for name in free]
    game.log("extras", f"New NPCs: {listed(extra.name for extra in extras)}.", *extras)
    return extras


@dataclass(frozen=True, kw_only=True)
class AddCharacter(Command):
    who = ORGANISERS
    needs_night = False

    sheet: Sheet
    player: str = ""

    def apply(self, game: Game) -> Id:
        _require_new_name(game, self.sheet.name)
        character = Roster(game).add(self.sheet, self.player)
        game.log("character_added", f"{character.name} joins the chronicle.", character)
        return character.id


@dataclass(frozen=True, kw_only=True)
class EditCharacter(Command):
    who = ORGANISERS
    needs_night = False

    character: Id
    sheet: Sheet
    player: str | None = None
    """Left out, it stays as it is. Empty means nobody."""
    was: Sheet | None = None
    """The sheet as the editor first saw it. What they left alone then keeps any change made since."""

    def apply(self, game: Game) -> None:
        character = game.character(self.character)
        here = character.sheet
        was = self.was or here
        sheet = merged(here, was, with_dots_gained_since(here, was, self.sheet))
        edited = [one.name for one in fields(Sheet) if getattr(sheet, one.name) != getattr(here, one.name)]
        if "name" in edited:
            _require_new_name(game, sheet.name, besides=character.id)
        what = f": {listed(name.replace('_', ' ') for name in edited)}" if edited else ""
        game.log("character_edited", f"{sheet.public_name}'s sheet is edited{what}.", character)
        Roster(game).rewrite(character, sheet, self.player)


@dataclass(frozen=True, kw_only=True)
class WalkIn(Command):
    """Someone new at the door gets a name and a template, and is checked in."""

    who = STAFF

    name: Name
    template: Name
    player: str = ""
    pronouns: str = ""

    def apply(self, game: Game) -> Id:
        name = _walk_in_name(game, self.name)
        template = _template(game, self.template, npc=False)
        character = Roster(game).add(replace(template, name=name, pronouns=self.pronouns), self.player)
        game.log("checked_in", f"{character.name} walks in, new tonight.", character, told=True)
        return arrive(game, character).id


@dataclass(frozen=True, kw_only=True)
class SavePlayer(Command):
    who = ORGANISERS
    needs_night = False

    player: Id | None = None
    """None adds one."""
    name: Name
    email: str = ""
    phone: str = ""
    notes: Prose = ""

    def apply(self, game: Game) -> Id:
        id = game.get(Player, self.player).id if self.player else game.new_id()
        if any(other.id != id and folded(other.name) == folded(self.name) for other in game.all(Player)):
            raise Refusal("name_taken", f"There is already a player called {self.name}.")
        game.put(Player(id=id, name=self.name, email=self.email, phone=self.phone, notes=self.notes))
        game.log("player_saved", f"The player {self.name} is saved.")
        return id
