"""The calls that a side has, in the order that the screens show them."""

from collections.abc import Iterable

from larp.rules.challenge.calls import Move, Offer
from larp.rules.challenge.record import Challenge, Level, Side, Test
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.rulesets.house.retests import UNNAMED_DISCIPLINE, discipline_retest, levels_in

# A faked skill sounds like a real one, and no Discipline is named.
_TOLD = {
    Level.SKILL: "calls a skill retest",
    Level.DISCIPLINE: "calls a Discipline retest",
    Level.WILLPOWER: "retests with Willpower",
    Level.OVERBID: "overbids",
    Level.SURPRISE: "retests with Surprise",
}
_COSTS = {Level.DISCIPLINE: "Free", Level.WILLPOWER: "1 Willpower"}
_RETEST = Offer(move=Move.RETEST, level=Level.SKILL, label="Retest", told=_TOLD[Level.SKILL])
_CANCEL = Offer(move=Move.CANCEL, level=Level.SKILL, label="Cancel", told="cancels it, and still leads")


def calls(game: Game, challenge: Challenge, side: Side, caller: Character) -> list[list[Offer]]:
    places = [
        by_skill(_RETEST, caller, side.skills)
        if level is Level.SKILL
        else [by_level(game, level, caller, side)]
        for level in levels_in(challenge)
        if level is not Level.SURPRISE or side.character == challenge.challenger.character
    ]
    if challenge.virtue:
        burn, told = (
            f"Burn {caller.sheet.virtue_name(challenge.virtue)}",
            "burns a permanent dot, and resists",
        )
        places.append([Offer(move=Move.BURN, label=burn, cost="A permanent dot", told=told)])
    if challenge.test is Test.TRAITS and challenge.defender:
        if challenge.pending and challenge.pending.level is Level.SURPRISE:
            places.append([_CANCEL.but(level=Level.SURPRISE, cost="Free")])
        else:
            places.append(by_skill(_CANCEL, caller, side.skills))
    return places


def by_skill(offer: Offer, caller: Character, skills: Iterable[str]) -> list[Offer]:
    """With a dot of each skill that the side may use or, where the sheet lacks it, by faking."""
    return [
        offer.but(source=skill, cost=f"1 {skill}")
        if caller.sheet.ability(skill)
        else offer.but(source=skill, fake=True, cost=f"Fake {skill}: 1 Willpower")
        for skill in skills
    ] or [offer]


def by_level(game: Game, level: Level, caller: Character, side: Side) -> Offer:
    """A discipline retest goes by its own name, such as Might."""
    held = discipline_retest(game, caller, side.category) if level is Level.DISCIPLINE else None
    label = held if held and held != UNNAMED_DISCIPLINE else level.label
    cost = _COSTS.get(level, "All or nothing")
    return Offer(move=Move.RETEST, level=level, label=label, cost=cost, told=_TOLD[level])
