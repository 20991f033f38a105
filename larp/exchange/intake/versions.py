"""A character as they are and as they have been, in a file's terms. An export began from one of these."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property

import msgspec
from sqlalchemy import ColumnElement, select

from larp.exchange.intake.contents import IncomingCharacter
from larp.exchange.intake.experience import Totals, agrees, as_said, figures_in
from larp.exchange.intake.fields import CharacterFields
from larp.exchange.intake.starting_point import Plain, as_said_before, distance, last_said, plain
from larp.rules.characters.roster import EditCharacter
from larp.rules.core.record import Id
from larp.rules.core.words import folded
from larp.rules.feeding.bonds import Bond
from larp.rules.game import Game
from larp.rules.importing.applying import ImportFile, name_in_full
from larp.rules.importing.origin import EXPORT, GRAPEVINE, Origin
from larp.rules.model.character import Character, Player, State
from larp.store.codec import decode
from larp.store.journal import Image
from larp.store.schema import JOURNAL, MENTIONS
from larp.store.store import Store

# How far back to look. An import's entry holds every sheet that it changed, so few of those are read.
_MOST_ENTRIES, _MOST_IMPORTS = 2_000, 12

Entries = dict[int, list[Image]]


class _Outline(msgspec.Struct):
    """Enough of a character to see that a spend or a wound is nothing that a file holds."""

    sheet: msgspec.Raw
    player: Id | None = None
    dead: bool = False


class _Source(msgspec.Struct):
    source: str = ""


def _outline(image: msgspec.Raw) -> _Outline | None:
    return None if bytes(image) == b"null" else decode(_Outline, image)


def bonds_by_thrall(game: Game) -> defaultdict[Id, list[Bond]]:
    bonds = defaultdict(list)
    for bond in game.all(Bond):
        bonds[bond.thrall].append(bond)
    return bonds


def steps_by_regnant(game: Game, bonds: Iterable[Bond]) -> dict[str, int]:
    return {name_in_full(game, bond.regnant): bond.steps for bond in bonds}


class Versions:
    def __init__(self, game: Game, store: Store) -> None:
        self._game, self._store = game, store
        self._bonds = bonds_by_thrall(game)

    def fields(self, character: Character, bonds: Iterable[Bond] | None = None) -> CharacterFields:
        player = self._game.find(Player, character.player)
        return CharacterFields(
            **vars(character.sheet),
            player=player.name if player else "",
            dead=character.state is State.DEAD,
            bonds=steps_by_regnant(self._game, self._bonds[character.id] if bonds is None else bonds),
        )

    def start_of(
        self, one: IncomingCharacter, here: Character, origin: Origin | None, spelt: Callable[[Plain], Plain]
    ) -> Plain | None:
        """A file that may have left here as an export began from the version that it is most like."""
        said = last_said(origin, one.source)
        if one.source not in (EXPORT, GRAPEVINE):
            return said
        file = spelt(plain(one.fields))

        def unlikeness(start: Plain) -> int:
            then, figures = spelt(start), figures_in(start)
            others = sum(distance(value, then.get(name)) for name, value in file.items())
            return others + (one.source == EXPORT and not (figures and agrees(one, figures)))

        def version(character: Character, fields: CharacterFields) -> Plain:
            return plain(fields) | as_said(Totals(character.xp_unspent, character.xp_earned))

        if said and not unlikeness(said):
            return said  # As for most, when a file comes again.
        # Of two that are as like it, the older takes less away.
        starts = [*filter(None, [said]), version(here, self.fields(here))]
        if min(map(unlikeness, starts)):
            starts[-1:-1] = reversed([version(*then) for then in self.past(here, one.source)])
        nearest = min(starts, key=unlikeness)
        if not unlikeness(nearest):
            return nearest
        if not one.is_export:
            return said
        # It has been edited, so this is a guess. What it has said before is no news in any case.
        guess: Plain = as_said_before(spelt(nearest), spelt(said or {}), file)
        return guess

    def past(self, character: Character, source: str) -> Iterator[tuple[Character, CharacterFields]]:
        """Before each change, the latest first. What that source itself changed, it may change back."""
        id, bonds = character.id, {bond.id: bond for bond in self._bonds[character.id]}
        mentions = select(MENTIONS.c.serial).where(MENTIONS.c.character == id)
        entries = self._entries(JOURNAL.c.serial.in_(mentions), _MOST_ENTRIES)
        entries |= {serial: images[id] for serial, images in self._imports.items() if id in images}
        for _, images in sorted(entries.items(), reverse=True):
            is_version, is_own = False, False
            for kind, key, before, after in images:
                if kind == Bond.KIND and key.startswith(f"{id}:"):
                    bond, is_version = decode(Bond | None, before), True  # type: ignore[arg-type]
                    bonds = {**bonds, key: bond} if bond else {k: v for k, v in bonds.items() if k != key}
                elif key != id or bytes(after) == b"null":
                    continue
                elif kind == Origin.KIND:
                    is_own = decode(_Source, after).source == source
                elif kind == Character.KIND and _outline(before) not in (None, _outline(after)):
                    character, is_version = decode(Character, before), True
            if is_version and not is_own:
                yield character, self.fields(character, bonds.values())

    def was_called(self, character: Character, name: str) -> bool:
        """Before being renamed at the desk."""
        return self._former_names.get(folded(name)) == character.id

    @cached_property
    def _former_names(self) -> dict[str, Id]:
        names = {}
        for images in self._entries(JOURNAL.c.command == EditCharacter.NAME, _MOST_ENTRIES).values():
            for kind, id, before, _ in images:
                if kind == Character.KIND:
                    names[folded(msgspec.json.decode(decode(_Outline, before).sheet)["name"])] = id
        return names

    @cached_property
    def _imports(self) -> dict[int, dict[Id, list[Image]]]:
        """Each one's images, by character."""
        found: dict[int, dict[Id, list[Image]]] = {}
        for serial, images in self._entries(JOURNAL.c.command == ImportFile.NAME, _MOST_IMPORTS).items():
            for image in images:
                found.setdefault(serial, {}).setdefault(image.id.partition(":")[0], []).append(image)
        return found

    def _entries(self, which: ColumnElement[bool], most: int) -> Entries:
        query = select(JOURNAL.c.serial, JOURNAL.c.images).where(which).order_by(JOURNAL.c.serial.desc())
        with self._store.engine.connect() as connection:
            return {
                row.serial: decode(list[Image], row.images) for row in connection.execute(query.limit(most))
            }
