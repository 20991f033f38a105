"""Who is here tonight, and who is able to act."""

from larp.rules.characters.arrival import check_in
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character


def is_here(game: Game, character: Character) -> bool:
    night = game.open_night
    return night is not None and character.last_night == night.id


def present(game: Game, id: Id) -> Character:
    """Check-in would refill whatever was spent before it, so overruling this checks them in."""
    character = game.character(id)
    if is_here(game, character):
        return character
    game.require(False, "not_checked_in", f"{character.name} isn't checked in.")
    return check_in(game, character)


def able(game: Game, id: Id) -> Character:
    character = present(game, id)
    game.require(
        character.can_act, "cannot_act", f"{character.name} is {character.state.phrase} and can't act."
    )
    return character
