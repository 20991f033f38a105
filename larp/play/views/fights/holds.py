"""Who holds whom, arranged to be drawn."""

from collections.abc import Iterable

from larp.play.view import Shown
from larp.rules.game import Game
from larp.rules.model.character import Character, Grip


def holds_on(game: Game, characters: Iterable[Character]) -> list[Shown]:
    """One picture for each of these who was grabbed, with those who grabbed them."""
    return [
        {
            "id": held.id,
            "name": held.name,
            "holders": [_holder(game, held, grip) for grip in held.grips if grip.held],
        }
        for held in characters
        if any(grip.held for grip in held.grips)
    ]


def _holder(game: Game, held: Character, grip: Grip) -> Shown:
    holder = game.character(grip.other)
    back = holder.grip_with(held.id)
    return {"name": holder.name, "does": _deed(grip) or "holds", "suffers": back and _deed(back)}


def _deed(grip: Grip) -> str:
    deeds = ("pins" if grip.pinned else "floors" if grip.prone else "", "carries" if grip.carried else "")
    return ", ".join(filter(None, deeds))
