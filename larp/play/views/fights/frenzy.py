"""The causes of frenzy that a narrator picks from, each with the difficulty that it comes to."""

from larp.play.history import GameWithHistory
from larp.play.options import Option, option
from larp.play.view import Shown, view
from larp.play.views.calls import options_for
from larp.rules.beast.frenzy import Cause, FrenzyTest, open_frenzy_test
from larp.rules.core.actor import NARRATORS
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Frenzy
from larp.rules.ruleset import ruleset_of


@view(NARRATORS)
def frenzy_causes(game: GameWithHistory, id: str) -> Shown:
    character, beast = game.character(id), ruleset_of(game).beast
    return {
        "kinds": [
            {
                "kind": kind,
                "virtue": f"{character.sheet.virtue_name(virtue)} {beast.rating(game, character, virtue)}",
                "meetings": [_named(game, id, kind, cause) for cause in beast.causes(kind)],
                "difficulties": [_numbered(game, id, kind, number) for number in range(1, 6)],
            }
            for kind, virtue in ((kind, beast.virtue_against(kind)) for kind in Frenzy)
        ]
    }


def _named(game: Game, id: Id, kind: Frenzy, cause: Cause) -> Option:
    test = FrenzyTest(cast=(id,), kind=kind, difficulty=cause.difficulty, meets=cause.meets)
    difficulty = _worked_out(game, test)
    return option(game, cause.label, test, f"Difficulty {difficulty}" if difficulty else "")


def _numbered(game: Game, id: Id, kind: Frenzy, number: int) -> Option:
    test = FrenzyTest(cast=(id,), kind=kind, difficulty=number)
    difficulty = _worked_out(game, test)
    return option(game, str(number), test, "" if difficulty == number else f"counts as {difficulty}")


def _worked_out(game: Game, test: FrenzyTest) -> int | None:
    try:
        return open_frenzy_test(game.trial(), test.cast[0], test.kind, test.difficulty, test.meets).difficulty
    except Refusal:
        return test.difficulty


@view(NARRATORS)
def beast_within(game: GameWithHistory, id: str) -> Shown:
    """What the book offers besides a frenzy test."""
    character, beast = game.character(id), ruleset_of(game).beast
    return {
        "restraints": options_for(game, beast.restraints(game, character)),
        "sins": options_for(game, beast.sins(game, character)),
    }
