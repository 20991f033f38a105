"""What can be done straight after a blow, however it landed: the book's tests against it, and a stake."""

from larp.play.history import GameWithHistory
from larp.play.options import legal, option
from larp.play.view import Shown, view
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.fight.staking import Stake, StakeChance
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.ruleset import ruleset_of


@view(NARRATORS, each=Character)
def fresh_blows(game: GameWithHistory, id: str) -> Shown | None:
    return _fresh_blow(game, game.character(id))


@view(PLAYERS)
def my_fresh_blow(game: GameWithHistory, _: str) -> Shown | None:
    return _fresh_blow(game, game.character(game.actor.id))


def _fresh_blow(game: Game, target: Character) -> Shown | None:
    blow = ruleset_of(game).health.fresh_blow(game, target)
    if blow is None:
        return None
    questions = [
        {"title": question.title, "confirm": question.confirm, "answers": answers}
        for question in blow.questions
        if (answers := legal(*(option(game, one.label, one.command, one.detail) for one in question.answers)))
    ]
    if not questions:
        return None
    return {
        "id": target.id,
        "title": f"{target.name} took {blow.dealt}",
        "narrator": blow.narrator if game.actor.knows_secrets else "",
        "at": blow.at,
        "until": blow.until,
        "questions": questions,
    }


@view(NARRATORS, each=StakeChance)
def stake_chances(game: GameWithHistory, id: str) -> Shown | None:
    chance = game.get(StakeChance, id)
    target = game.character(chance.target)
    if not target.sheet.is_vampire or target.state in (State.STAKED, State.DEAD):
        return None
    return {
        "id": id,
        "title": f"{game.name(id)} struck with wood",
        "involves": chance.involves,
        "until": chance.until,
        "stake": option(game, f"Stake {target.name}", Stake(by=id, against=target.id)),
    }
