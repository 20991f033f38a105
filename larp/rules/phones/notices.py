"""Notices from staff to one player, a scene or everyone."""

from dataclasses import dataclass
from typing import Annotated

from larp.rules.command import Command
from larp.rules.core.limits import Between
from larp.rules.core.record import Id, Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.fight.scenes import in_scene
from larp.rules.game import Game
from larp.rules.model.chronicle import Scene
from larp.rules.phones.player import PhoneBase

EVERYONE: Id = "everyone"


@dataclass(frozen=True, kw_only=True)
class Notice(Record):
    ONE_NIGHT = True

    text: str
    to: tuple[Id, ...]
    """A scene's cast as it was sent. `EVERYONE` reaches latecomers too."""
    audience: str
    sender: str
    at: float

    @property
    def involves(self) -> tuple[Id, ...]:
        return self.to


@dataclass(frozen=True, kw_only=True)
class NoticesRead(Record):
    """Its id is its character's."""

    ONE_NIGHT = True

    notices: tuple[Id, ...] = ()


def notices_for(game: Game, character: Id) -> list[Notice]:
    """Oldest first."""
    notices = [*game.involving(Notice, character), *game.involving(Notice, EVERYONE)]
    return sorted(notices, key=lambda notice: notice.at)


def has_read(game: Game, character: Id, notice: Notice) -> bool:
    read = game.find(NoticesRead, character)
    return read is not None and notice.id in read.notices


@dataclass(frozen=True, kw_only=True)
class SendNotice(Command):
    """To everyone, unless a character or a scene is named."""

    text: Annotated[str, Between(1, 1_000)]
    character: Id | None = None
    scene: Id | None = None

    def __post_init__(self) -> None:
        if self.character is not None and self.scene is not None:
            raise ValueError("Give a character or a scene, not both.")

    def apply(self, game: Game) -> Id:
        if not game.rules.phones.notices:
            raise Refusal("switched_off", "This chronicle has switched notices off.")
        if not public(self.text):
            raise Refusal(
                "nothing_to_send", "All of that is between [ST] and [/ST], so no player would see it."
            )
        to, audience = self._audience(game.glance())
        notice = Notice(
            id=game.new_id(), text=self.text, to=to, audience=audience, sender=game.actor.name, at=game.now
        )
        game.log("notice", f"A notice to {audience}: {self.text}", *filter(None, [self.character]))
        return game.put(notice).id

    def _audience(self, game: Game) -> tuple[tuple[Id, ...], str]:
        if self.character is not None:
            return (self.character,), game.character(self.character).name
        if self.scene is None:
            return (EVERYONE,), "everyone"
        scene = game.get(Scene, self.scene)
        cast = tuple(one.id for one in in_scene(game, scene) if not one.sheet.npc)
        if not cast:
            raise Refusal("no_players", f"No player is in {scene.name}.")
        return cast, scene.name


@dataclass(frozen=True, kw_only=True)
class RetractNotice(Command):
    notice: Id

    def apply(self, game: Game) -> None:
        notice = game.get(Notice, self.notice)
        game.drop(notice)
        game.log("notice", f"A notice to {notice.audience} is taken down.")


@dataclass(frozen=True, kw_only=True)
class ReadNotice(PhoneBase):
    """Staff see who has read what."""

    needs_night = False

    notice: Id

    def apply(self, game: Game) -> None:
        # Only looked at, so that a notice sent in error can be undone after someone has read it.
        if not any(notice.id == self.notice for notice in notices_for(game.glance(), self.by)):
            raise Refusal("not_found", "That notice has been taken down.")
        read = game.find(NoticesRead, self.by) or NoticesRead(id=self.by)
        if self.notice in read.notices:
            raise Refusal("stale", "That notice is already marked as read.")
        game.put(NoticesRead(id=self.by, notices=(*read.notices, self.notice)))
