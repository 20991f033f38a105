"""The causes of frenzy that a narrator picks from, each with the difficulty that it comes to."""

from larp.play.history import GameWithHistory
from larp.play.options import Option, option
from larp.play.view import Shown, view
from larp.rules.beast.frenzy import FrenzyTest, open_frenzy_test
from larp.rules.core.actor import NARRATORS
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Frenzy
from larp.rules.rulebook.tables import Meets
from larp.rules.ruleset import ruleset_of

_MEETINGS = {
    Meets.BLOOD: "Sees blood",
    Meets.MUCH_BLOOD: "Sees 5 or more blood",
    Meets.SMELL: "Smells blood",
    Meets.HUMAN: "Meets a human",
}


@view(NARRATORS)
def frenzy_causes(game: GameWithHistory, id: str) -> Shown:
    character, beast = game.character(id), ruleset_of(game).beast
    return {
        "kinds": [
            {
                "kind": kind,
                "virtue": f"{character.sheet.virtue_name(virtue)} {beast.rating(game, character, virtue)}",
                "meetings": [
                    _cause(game, id, kind, label, meets=meets)
                    for meets, label in _MEETINGS.items()
                    if kind is Frenzy.HUNGER
                ],
                "difficulties": [_cause(game, id, kind, str(number), number) for number in range(1, 6)],
            }
            for kind, virtue in ((kind, beast.virtue_against(kind)) for kind in Frenzy)
        ]
    }


def _cause(
    game: Game, id: Id, kind: Frenzy, label: str, difficulty: int | None = None, meets: Meets | None = None
) -> Option:
    try:
        worked_out = open_frenzy_test(game.trial(), id, kind, difficulty, meets).difficulty
    except Refusal:
        worked_out = difficulty
    detail = (
        "" if worked_out == difficulty else f"Difficulty {worked_out}" if meets else f"counts as {worked_out}"
    )
    return option(game, label, FrenzyTest(cast=(id,), kind=kind, difficulty=difficulty, meets=meets), detail)
