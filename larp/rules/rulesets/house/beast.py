"""The Beast: which virtue resists it, how hard hunger is, and what diablerie gives and costs."""

from collections.abc import Iterable
from dataclasses import replace

from larp.rules.beast.diablerie import Diablerise, follows_caine, lose_humanity, promise_xp
from larp.rules.beast.frenzy import Cause, fall_into_frenzy
from larp.rules.challenge.opening import begin
from larp.rules.challenge.record import Challenge, Purpose, Side, Test
from larp.rules.characters.virtues import virtue_now
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character, Frenzy
from larp.rules.model.sheet import Virtue
from larp.rules.rulebook.generation import limits_now
from larp.rules.rulebook.tables import Fullness, Meets
from larp.rules.ruleset import Button

VIRTUES = {Frenzy.HUNGER: Virtue.CONSCIENCE, Frenzy.RAGE: Virtue.SELF_CONTROL, Frenzy.FEAR: Virtue.COURAGE}
_MEETINGS = (
    Cause("Sees blood", meets=Meets.BLOOD),
    Cause("Sees 5 or more blood", meets=Meets.MUCH_BLOOD),
    Cause("Smells blood", meets=Meets.SMELL),
    Cause("Meets a human", meets=Meets.HUMAN),
)


def virtue_against(kind: Frenzy) -> Virtue:
    return VIRTUES[kind]


def rating(game: Game, character: Character, virtue: Virtue) -> int:
    return virtue_now(character, virtue)


def hunger_difficulty(game: Game, character: Character, meets: Meets) -> int | None:
    """The first row of the table that fits. With none there is no test."""
    blood, pool = character.blood, limits_now(character, game.rules).blood_pool
    fits = {Fullness.EMPTY: not blood, Fullness.UNDER_HALF: blood * 2 < pool, Fullness.NOT_FULL: blood < pool}
    return next((row.difficulty for row in game.rules.hunger if fits[row.pool] and meets in row.meets), None)


def causes(kind: Frenzy) -> Iterable[Cause]:
    return _MEETINGS if kind is Frenzy.HUNGER else ()


def failed(game: Game, character: Character, kind: Frenzy) -> None:
    fall_into_frenzy(game, character, kind)


def restraints(game: Game, character: Character) -> list[Button]:
    return []


def scars(game: Game, test: Challenge) -> list[Button]:
    return []


def sins(game: Game, character: Character) -> list[Button]:
    return []


def ways_to_diablerise(game: Game, act: Diablerise) -> list[Button]:
    ways = [
        Button("Diablerise", act, "For XP, at a cost in Humanity or Path"),
        Button(
            "With Amaranth or Bitter Rose", replace(act, rite=True), "No XP. A simple test avoids the loss"
        ),
    ]
    if follows_caine(game.character(act.by)):
        ways.append(
            Button("With a Vaulderie partner here", replace(act, vaulderie_partner=True), "Wins ties")
        )
    return ways


def diablerised(game: Game, act: Diablerise, *, rises: bool) -> Id | None:
    """A rite gives no XP. With one, or on the Path of Caine, a simple test avoids the loss of Humanity."""
    rules, diablerist = game.rules, game.character(act.by)
    xp = rules.diablerie_generation_xp if rises else rules.diablerie_xp
    promise_xp(game, diablerist, 0 if act.rite else xp)
    of_caine = follows_caine(diablerist)
    if not (act.rite or of_caine):
        lose_humanity(game, diablerist)
        return None
    challenge = Challenge(
        id=game.new_id(),
        title=f"{diablerist.name} tests to keep {diablerist.sheet.path or 'Humanity'}",
        challenger=Side(character=diablerist.id),
        test=Test.SIMPLE,
        wins_ties=of_caine and act.vaulderie_partner,
        purpose=Purpose.REMORSE,
    )
    return begin(game, challenge).id
