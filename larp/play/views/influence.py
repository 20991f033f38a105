"""Influence, spent and unspent, for narrators and for each player's own phone."""

from larp.play.history import GameWithHistory
from larp.play.options import legal, option
from larp.play.view import Shown, view
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.standing.influence import RegainInfluence, SpendInfluence, influence_left

_MOST_BUTTONS = 10


@view(NARRATORS)
def influence_of(game: GameWithHistory, id: str) -> Shown:
    return _influences(game, game.character(id))


@view(PLAYERS)
def my_influence(game: GameWithHistory, _: str) -> Shown:
    return _influences(game, game.character(game.actor.id))


def _influences(game: Game, character: Character) -> Shown:
    def row(name: str, left: int) -> Shown:
        by, rating = character.id, character.sheet.influences[name]
        levels = range(1, min(rating, _MOST_BUTTONS) + 1)
        spends = [option(game, f"Spend {n}", SpendInfluence(by=by, influence=name, levels=n)) for n in levels]
        regains = [
            option(game, f"Regain {n}", RegainInfluence(by=by, influence=name, levels=n)) for n in levels
        ]
        return {
            "name": name,
            "left": left,
            "rating": rating,
            "spend": spends if game.actor.knows_secrets else legal(*spends),
            "regain": legal(*regains),
        }

    return {"influences": [row(name, left) for name, left in influence_left(game, character).items()]}
