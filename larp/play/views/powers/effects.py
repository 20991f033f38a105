"""An effect on a character, as every narrator's screen that lists one is sent it."""

from larp.play.options import option
from larp.play.view import Shown
from larp.rules.characters.effects import EndEffect
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect


def described_effect(game: Game, bearer: Character, effect: Effect) -> Shown:
    origin = effect.origin
    return {
        "id": effect.id,
        "name": effect.name,
        "note": effect.note,
        "span": effect.span,
        "ends_at": effect.ends_at,
        "secret": effect.secret,
        "uses": effect.uses,
        "cause": game.name(origin.user) if origin and origin.user != bearer.id else "",
        "end": option(game, "End", EndEffect(character=bearer.id, effect=effect.id)),
    }
