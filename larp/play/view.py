"""A view is a function from the game to what one audience may see of one topic."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import ClassVar, TypeVar

import msgspec

from larp.play.history import GameWithHistory
from larp.rules.core.actor import Actor, Roles
from larp.rules.core.record import Record
from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import scrubbed

Shown = Mapping[str, object]
"""Data on its way to a screen. Dataclasses, enums, dates and decimals within it are turned into JSON."""

NOTHING = b"null"

Builder = Callable[[GameWithHistory, str], Shown | None]
B = TypeVar("B", bound=Builder)


@dataclass(frozen=True)
class View:
    KNOWN: ClassVar[dict[str, "View"]] = {}

    build: Builder
    who: Roles
    personal: bool
    each: type[Record] | None
    whole: bool = False

    def audience(self, actor: Actor) -> str:
        """Those who have the same audience are sent the same thing, which is built once."""
        return f"{actor.role} {actor.id}" if self.personal or actor.is_player else actor.role

    def json(self, game: GameWithHistory, id: str) -> bytes:
        """Null when there is no such thing, or no longer."""
        try:
            json = msgspec.json.encode(self.build(game, id))
        except Refusal:
            return NOTHING
        # Few views hold any staff-only text, and looking for its marker is far quicker than walking them.
        if game.actor.knows_secrets or b"[st]" not in json.lower():
            return json
        return msgspec.json.encode(scrubbed(msgspec.json.decode(json)))


def view(
    who: Roles, *, personal: bool = False, each: type[Record] | None = None, whole: bool = False
) -> Callable[[B], B]:
    """Let these roles watch a function, under its own name: `challenge/7-1` calls `challenge(game, "7-1")`.

    `personal` is for one that looks at who the viewer is; a player's views always are. With `each`, it
    is called for every unfinished record of that kind, and only the answers that change are pushed.
    A `whole` view never grows large, so finding its edits would take longer than sending all of it.
    """

    def register(build: B) -> B:
        if build.__name__ in View.KNOWN:
            raise TypeError(f"Two views are called {build.__name__}.")
        View.KNOWN[build.__name__] = View(build, who, personal, each, whole)
        return build

    return register


def view_of(actor: Actor, topic: str) -> tuple[View, str]:
    """The view that a topic names, and the id within it."""
    name, _, id = topic.partition("/")
    found = View.KNOWN.get(name)
    if found is None:
        raise Refusal("unknown_view", f"There is no view called {name}.")
    if actor.role not in found.who:
        raise Refusal("forbidden", f"The {actor.role} role can't see the view {name}.")
    return found, id
