"""Who is here tonight, and who is able to act."""

from larp.rules.characters.arrival import check_in
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character


def is_here(game: Game, character: Character) -> bool:
    night = game.open_night
    return night is not None and character.last_night == night.id


def on_stage(game: Game, character: Character) -> bool:
    return is_here(game, character) and not character.off_stage


def present(game: Game, id: Id) -> Character:
    """Check-in would refill whatever was spent before it, so overruling this checks them in.

    Using an NPC brings them on stage.
    """
    character = game.character(id)
    if not is_here(game, character):
        game.require(False, "not_checked_in", f"{character.name} isn't checked in.")
        character = check_in(game, character)
    return game.change(character, off_stage=False) if character.off_stage else character


def able(game: Game, id: Id) -> Character:
    character = present(game, id)
    if not character.can_act:  # Every button's trial comes here, so the sentence is made only if needed.
        game.require(False, "cannot_act", f"{character.name} is {character.state.phrase} and can't act.")
    return character
