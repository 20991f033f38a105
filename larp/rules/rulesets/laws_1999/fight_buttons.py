"""The buttons for Fortitude, and for Willpower against pain."""

from functools import partial

from larp.rules.characters.fresh_blows import FreshBlow, Question
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.results import Result
from larp.rules.ruleset import Button
from larp.rules.rulesets.laws_1999.fight_wounds import in_words, past_fortitude
from larp.rules.rulesets.laws_1999.fortitude import (
    AEGIS_TRAITS,
    Aegis,
    IgnorePain,
    SoakTest,
    Withstand,
    lapses_at,
    last_blow,
)

_TESTS = {
    SoakTest.RESILIENCE: "Resilience: a win makes 1 aggravated lethal",
    SoakTest.RESISTANCE: "Resistance: a win removes 1 wound",
}


def aids(character: Character) -> list[Button]:
    return [Button("Ignore wounds", IgnorePain(by=character.id), "1 Willpower, for a turn")]


def fresh_blow(game: Game, character: Character) -> FreshBlow | None:
    blow = last_blow(game, character)
    if blow is None:
        return None
    aegis = Question(
        title="Aegis undoes this turn's damage",
        answers=[
            Button("1 Willpower", Aegis(by=character.id), "Permanent"),
            Button(f"{AEGIS_TRAITS} Physical", Aegis(by=character.id, with_traits=True), "Permanent"),
        ],
        confirm=f"What Aegis costs comes off {character.name}'s sheet for good.",
    )
    tests = (Question(title=title, answers=_results(game, character, test)) for test, title in _TESTS.items())
    return FreshBlow(
        dealt=in_words(past_fortitude(game, character, blow.taken, blow.soak)),
        narrator=blow.narrator,
        at=blow.at,
        until=lapses_at(blow),
        questions=[*tests, aegis],
    )


def _results(game: Game, character: Character, test: SoakTest) -> list[Button]:
    tried = partial(Withstand, by=character.id, test=test)
    if game.actor.is_player:
        return [
            Button("Test", tried(), "The console throws"),
            Button("Test with Stamina", tried(stamina=True), "1 trait, and a tie passes"),
        ]
    return [
        Button("Won", tried(result=Result.WIN)),
        Button("Tied or lost", tried(result=Result.LOSE)),
        Button("Won or tied", tried(result=Result.TIE, stamina=True), "Spent Stamina"),
        Button("Lost", tried(result=Result.LOSE, stamina=True), "Spent Stamina"),
    ]
