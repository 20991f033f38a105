"""Names on the phones of those whom a mask fools.

A name is settled when it is first shown, so putting a mask on or taking it off changes nothing that a
player has already read. Otherwise the change itself would say who wore it.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from larp.rules.challenge.record import Challenge, Purpose
from larp.rules.characters.veils import face_shown, masks_on, may_name
from larp.rules.command import Command
from larp.rules.core.record import Id, Record
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.events import Event

UNSEEN = "The other side"
# These tell of something older than the mask, which the player knows by the name that it had then.
_OF_THE_PAST = ("boon_", "effect_ended", "undone")


@dataclass(frozen=True, kw_only=True)
class Faces(Record):
    """What each side of a challenge or a proposal took the other for as it began. It shares that id."""

    ONE_NIGHT = True

    names: Mapping[Id, str]

    @property
    def finished(self) -> bool:
        return True


def as_met(game: Game, subject: Id, text: str) -> str:
    """A name or a title of a challenge or a proposal, for the phone that is looking."""
    faces, me = game.find(Faces, subject), game.actor.id
    if faces is None:
        return text
    names = {game.name(id): name for id, name in faces.names.items()}
    return _renamed(text, names | {game.name(me): game.name(me)})


def keep_up_masks(game: Game, command: Command) -> None:
    """After every command, so that no sentence and no way of opening a challenge can be missed."""
    for record in list(game.changes.values()):
        if isinstance(record, Challenge) and record.defender and record.id.startswith(f"{game.serial}-"):
            note_faces(game, record.id, *record.involves, may_hide=record.purpose is Purpose.POWER)
    if not any(event.told for event in game.events):
        return
    typed = [value for value in vars(command).values() if isinstance(value, str)]
    cast = _cast(game, typed)
    if any(map(masks_on, cast)):
        game.events[:] = [one for event in game.events for one in _retold(game.glance(), event, cast, typed)]


def note_faces(game: Game, subject: Id, first: Id, second: Id, *, may_hide: bool = False) -> None:
    """`may_hide` is for a power, which when turned on a room also falls on whoever hides there."""
    looking = game.glance()
    names = {
        one: face
        for one, other in ((first, second), (second, first))
        if (face := face_shown(looking, looking.character(one), looking.character(other)))
    }
    if may_hide and not may_name(looking, second, to=first):
        names[second] = UNSEEN
    if names:
        game.put(Faces(id=subject, names=names))


def _cast(game: Game, given: Iterable[str]) -> list[Character]:
    """Whoever the command could have named. One whose mask it took off is still wearing it."""
    ids = {id.removeprefix("@") for kind, id in game.reads if kind == Character.KIND}
    ids.update(given, *((*event.about, *event.told) for event in game.events))
    looking, cast = game.glance(), []
    for id in ids:
        before, after = game.world.find((Character.KIND, id)), looking.find(Character, id)
        if isinstance(before, Character) and masks_on(before):
            cast.append(before)
        elif after:
            cast.append(after)
    return cast


def _retold(game: Game, event: Event, cast: list[Character], typed: list[str]) -> Iterator[Event]:
    """Each fooled player gets a line of their own in its place."""
    own: dict[Id, str] = {}
    for reader in (one for one in cast if one.id in event.told and not event.code.startswith(_OF_THE_PAST)):
        names = {one.name: face_shown(game, one, reader) or one.name for one in cast}
        if (sentence := _renamed(event.sentence, names, typed)) != event.sentence:
            own[reader.id] = sentence
    yield replace(event, told=tuple(id for id in event.told if id not in own))
    for id, sentence in own.items():
        yield Event(code=event.code, sentence=sentence, told=(id,), for_staff=False)


def _renamed(text: str, names: Mapping[str, str], typed: Iterable[str] = ()) -> str:
    """A name that was typed is changed only where it first stands, or typing guesses would unmask it."""
    guessed = {name for name in names for words in typed if name in words}
    met: set[str] = set()

    def shown(found: re.Match[str]) -> str:
        name = found[0]
        again = name in met
        met.add(name)
        return name if again and name in guessed else names[name]

    longest_first = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    return re.sub(rf"(?<!\w)(?:{longest_first})(?!\w)", shown, text)
