"""Finding each of a file's characters in the chronicle, and working out what becomes of them."""

import datetime
from collections import Counter
from dataclasses import replace

import msgspec

from larp.exchange.intake.contents import IncomingCharacter
from larp.exchange.intake.experience import Settlement, Totals, agrees, settle
from larp.exchange.intake.fields import CharacterFields
from larp.exchange.intake.merging import Difference, merge_record
from larp.exchange.intake.preview import Line, Outcome
from larp.rules.core.points import figure
from larp.rules.core.record import Id
from larp.rules.core.staff_text import public
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.importing.applying import CharacterIn, fingerprint
from larp.rules.importing.origin import Origin
from larp.rules.model.character import Character, Player, State
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.generation import flags, limits_of
from larp.store.store import Store


class _Named(msgspec.Struct):
    name: str = ""


def _loosely(name: str) -> str:
    """Word processors curl quotation marks, and staff add notes to names."""
    return folded(public(name) or name).translate(str.maketrans("‘’“”–", "''\"\"-"))


class CharacterPlanner:
    def __init__(self, game: Game, store: Store, *, overwrite: bool) -> None:
        self._game, self._store, self._overwrite = game, store, overwrite
        self._rules = game.chronicle_rules
        self._today = datetime.date.fromtimestamp(game.now)
        self._names_here: dict[str, str] = {}

    def matched(self, incoming: list[IncomingCharacter]) -> list[tuple[IncomingCharacter, Character | None]]:
        """By name; then by the name last imported, for one renamed here; then loosely, if only one fits."""
        free = {one.id: one for one in self._game.all(Character) if not one.extra}
        found: dict[str, Character] = {}
        for name_of, key in ((_name, folded), (self._name_imported, folded), (_name, _loosely)):
            left = [one.name for one in incoming if one.name not in found]
            keys = [(key(name_of(one)), one) for one in free.values()] if left else []
            here, file = Counter(name for name, _ in keys), Counter(map(key, left))
            only = {name: one for name, one in keys if here[name] == file[name] == 1}
            found |= {name: free.pop(only[key(name)].id) for name in left if key(name) in only}
        return [(one, found.get(one.name)) for one in incoming]

    def _name_imported(self, character: Character) -> str:
        origin = self._game.find(Origin, character.id)
        return msgspec.json.decode(origin.said, type=_Named).name if origin else ""

    def name_here(self, name: str) -> str:
        """What a character whom the file calls so will be called, once those planned so far have come in."""
        return self._names_here.get(folded(name), name)

    def plan(self, one: IncomingCharacter, character: Character | None) -> tuple[Line, CharacterIn | None]:
        game, id = self._game, character.id if character else None
        # Play goes on while a long file is planned, so take the character as they are at this moment.
        character = game.find(Character, id)
        here = self._fields(character) if character else None
        merged = merge_record(
            CharacterFields, here, game.find(Origin, id), self._tidied(one, here), overwrite=self._overwrite
        )
        fields = dict(vars(merged.record))
        player, dead = fields.pop("player"), fields.pop("dead")
        sheet = Sheet(**fields)
        if not character and "willpower" not in one.fields and sheet.is_vampire:
            sheet = replace(sheet, willpower=limits_of(sheet, self._rules).starting_willpower)
        self._names_here[folded(one.name)] = sheet.name

        before = Totals(character.xp_unspent, character.xp_earned) if character else Totals()
        settlement = self._settled(one, id, before)
        after = before.plus(settlement.earnings)
        line = replace(
            Line.of(merged, _gist(sheet, player, after, dead=dead)),
            remarks=(settlement.remark,) if settlement.remark else (),
            keeps_xp=settlement.keeps_xp,
            flags=(*flags(sheet, self._rules), *_xp_flags(after)),
        )
        if character and (moved := _xp_differences(before, after)):
            line = replace(line, outcome=Outcome.CHANGED, changed=line.changed + moved)
        if not merged.must_store and not settlement.earnings:
            return line, None
        return line, CharacterIn(
            character=id,
            seen=fingerprint(character) if character else 0,
            sheet=sheet,
            player=player,
            dead=dead,
            blood=one.blood,
            earnings=settlement.earnings,
            origin=merged.origin,
        )

    def _settled(self, one: IncomingCharacter, id: Id | None, here: Totals) -> Settlement:
        origin = self._game.find(Origin, id)
        has_no_news = not one.history or (origin and one.grapevine and origin.grapevine == one.grapevine)
        if has_no_news and agrees(one, here):
            return Settlement()  # As for most, when a file comes again. It spares reading their ledgers.
        return settle(one, self._store.ledger(id) if id else [], here, self._today, self._overwrite)

    def _fields(self, character: Character) -> CharacterFields:
        player = self._game.find(Player, character.player)
        dead = character.state is State.DEAD
        return CharacterFields(**vars(character.sheet), player=player.name if player else "", dead=dead)

    def _tidied(self, one: IncomingCharacter, here: CharacterFields | None) -> IncomingCharacter:
        """Spelt as the chronicle will store it, or the same file would seem to differ next time."""
        fields = dict(one.fields)
        if "abilities" in fields:
            fields["abilities"] = Sheet(name=one.name, abilities=fields["abilities"]).tidied().abilities
        if here and "player" in fields and folded(fields["player"]) == folded(here.player):
            fields["player"] = here.player
        return replace(one, fields=fields)


def _name(character: Character) -> str:
    return character.sheet.name


def _gist(sheet: Sheet, player: str, xp: Totals, *, dead: bool) -> str:
    """Enough to see that the columns were read aright."""
    standing = ["NPC"] * sheet.npc + ["retired"] * sheet.retired + ["dead"] * dead
    parts = [
        " ".join(filter(None, (sheet.clan, sheet.kind))),
        f"generation {sheet.generation}" if sheet.generation else "",
        f"traits {sheet.physical}/{sheet.social}/{sheet.mental}",
        *(f"{name} {rating}" for name, rating in sheet.disciplines.items()),
        f"{figure(xp.unspent)} XP",
        *standing,
        f"played by {player}" if player else "",
    ]
    return ", ".join(filter(None, parts))


def _xp_flags(xp: Totals) -> list[str]:
    return [
        f"{title} XP is negative: {figure(amount)}."
        for title, amount in zip(("Unspent", "Earned"), xp, strict=True)
        if amount < 0
    ]


def _xp_differences(before: Totals, after: Totals) -> tuple[Difference, ...]:
    pairs = zip(("XP unspent", "XP earned"), before, after, strict=True)
    return tuple(Difference(title, figure(was), figure(now)) for title, was, now in pairs if was != now)
