"""The Beast: frenzy, fear and sin."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from larp.rules.beast.diablerie import Diablerise, lose_humanity, promise_xp
from larp.rules.beast.frenzy import Cause, could_test, fall_into_frenzy, open_frenzy_test
from larp.rules.challenge.record import Challenge, Seat
from larp.rules.characters.virtues import virtue_now
from larp.rules.command import Command
from larp.rules.core.limits import Name
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character, Frenzy
from larp.rules.model.items import Category
from larp.rules.model.sheet import Virtue
from larp.rules.rulebook.tables import Meets
from larp.rules.ruleset import Button
from larp.rules.rulesets.laws_1999.held_frenzy import HoldFrenzy
from larp.rules.rulesets.laws_1999.sins import WeighSin
from larp.rules.rulesets.laws_1999.tally import BOOK

_HUNGRY, _STARVING = 5, 2
"""At this much blood or less."""
_HUNGER = {Meets.SMELL: 1, Meets.BLOOD: 2, Meets.MUCH_BLOOD: 2, Meets.TASTE: 3}
_CAUSES = {
    Frenzy.HUNGER: (
        Cause("Smells blood", meets=Meets.SMELL),
        Cause("Sees blood", meets=Meets.BLOOD),
        Cause("Tastes blood", meets=Meets.TASTE),
    ),
    Frenzy.RAGE: (
        Cause("Harassed", 2),
        Cause("Attacked", 3),
        Cause("Humiliated", 4),
        Cause("A loved one in danger", 4),
        Cause("A deadly insult", 5),
    ),
    Frenzy.FEAR: (
        Cause("A lighter", 1),
        Cause("A torch", 2),
        Cause("A bonfire", 3),
        Cause("A house fire, or burned", 4),
        Cause("Trapped in fire, or direct sun", 5),
    ),
}
_SINS = (
    "Casual killing",
    "Planned killing",
    "Accidental killing, wilful damage",
    "Theft, injury",
    "Selfishness",
)
"""From level 1."""

_SCARS = {
    "Callous": Category.SOCIAL,
    "Condescending": Category.SOCIAL,
    "Cowardly": Category.PHYSICAL,
    "Submissive": Category.MENTAL,
}


def virtue_against(kind: Frenzy) -> Virtue:
    return Virtue.COURAGE if kind is Frenzy.FEAR else Virtue.SELF_CONTROL


def rating(game: Game, character: Character, virtue: Virtue) -> int:
    """Self-Control counts for no more than the blood held."""
    thirsts = virtue is Virtue.SELF_CONTROL and character.sheet.is_vampire
    return min(virtue_now(character, virtue), character.blood) if thirsts else virtue_now(character, virtue)


def hunger_difficulty(game: Game, character: Character, meets: Meets) -> int | None:
    if character.blood > _HUNGRY or meets not in _HUNGER:
        return None
    return _HUNGER[meets] + (character.blood <= _STARVING)


def causes(kind: Frenzy) -> Iterable[Cause]:
    return _CAUSES[kind]


def failed(game: Game, character: Character, kind: Frenzy) -> None:
    fall_into_frenzy(game, character, kind)


def restraints(game: Game, character: Character) -> list[Button]:
    price = f"1 Willpower, for {count(game.rules.frenzy_hold_minutes, 'minute')}"
    return [Button("Hold off the frenzy", HoldFrenzy(by=character.id), price)] if character.frenzy else []


def scars(game: Game, test: Challenge) -> list[Button]:
    return [
        Button(f"Add {trait}", TakeScar(challenge=test.id, trait=trait), "A negative trait, for good")
        for trait in scars_after(test)
    ]


def sins(game: Game, character: Character) -> list[Button]:
    return [
        Button(sin, WeighSin(by=character.id, level=level), f"Level {level}")
        for level, sin in enumerate(_SINS, 1)
    ]


def ways_to_diablerise(game: Game, act: Diablerise) -> list[Button]:
    path = game.character(act.by).sheet.path or "Humanity"
    return [Button("Diablerise", act, f"{game.rules.diablerie_xp} XP and a frenzy test, for 1 {path}")]


def diablerised(game: Game, act: Diablerise, *, rises: bool) -> Id | None:
    """The frenzy test is that for tasting blood."""
    diablerist = game.character(act.by)
    promise_xp(game, diablerist, game.rules.diablerie_xp)
    lose_humanity(game, diablerist)
    if not could_test(game, game.character(act.by)):
        return None
    return open_frenzy_test(game, act.by, Frenzy.HUNGER, _HUNGER[Meets.TASTE]).id


@dataclass(frozen=True, kw_only=True)
class TakeScar(Command):
    """After a failed frenzy test, the narrator may add one negative trait to the sheet."""

    book = BOOK

    challenge: Id
    trait: Name

    def apply(self, game: Game) -> None:
        test = game.get(Challenge, self.challenge)
        if self.trait not in scars_after(test):
            raise Refusal("stale", f"That test offers no {self.trait}.")
        character, category = game.character(test.challenger.character), _SCARS[self.trait]
        held = character.sheet.negative_traits
        game.change_sheet(
            character, negative_traits=replace(held, **{category.value: (*held.of(category), self.trait)})
        )
        sentence = f"{character.name} gains the negative trait {self.trait}."
        game.log("scarred", sentence, character, told=True)
        game.change(test, scar=self.trait, outcome=(*test.outcome, sentence))


def scars_after(test: Challenge) -> tuple[str, ...]:
    """Those on offer."""
    if not (test.frenzy and test.finished and test.leader is Seat.DEFENDER) or test.scar:
        return ()
    return ("Cowardly", "Submissive") if test.frenzy is Frenzy.FEAR else ("Callous", "Condescending")
