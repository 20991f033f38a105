"""Counting ten-sided dice, in both systems."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from typing import Annotated

from larp.rules.core.limits import Amount, Between, Help, Name, Rating
from larp.rules.core.words import count
from larp.rules.model.items import Category

SIDES = 10
MOST_DICE = 60

Face = Annotated[int, Between(1, SIDES)]
Difficulty = Annotated[int, Between(2, SIDES)]
Dice = Annotated[int, Between(-MOST_DICE, MOST_DICE)]
Faces = tuple[int, ...]


class Method(StrEnum):
    THROWS = "throws"
    MASQUERADE = "masquerade"
    STORYTELLING = "storytelling"

    @property
    def label(self) -> str:
        return "Throws" if self is Method.THROWS else f"{self.value.capitalize()} dice"

    @property
    def mishap(self) -> str:
        return "botch" if self is Method.MASQUERADE else "dramatic failure"


@dataclass(frozen=True, kw_only=True)
class DiceRules:
    difficulty: Annotated[Difficulty, Help("For Masquerade dice, unless said.")] = 6
    degrees: Annotated[tuple[Name, ...], Help("How 1, 2, 3… Masquerade successes read.")] = ()
    retry: Annotated[Rating, Help("Added to the difficulty of a retry.")] = 1
    untrained: Annotated[Rating, Help("Added to the difficulty for a skill with no rating.")] = 1
    success_from: Annotated[Difficulty, Help("A Storytelling die succeeds on this or more.")] = 8
    again_from: Annotated[
        Annotated[int, Between(8, SIDES)] | None, Help("It rolls again on this or more. Empty is never.")
    ] = 10
    exceptional: Annotated[Amount, Help("Storytelling successes that are exceptional.")] = 5
    attributes: Annotated[Mapping[Name, Category], Help("The category that each is thrown with.")] = field(
        default_factory=dict
    )
    usual_attribute: Annotated[Rating, Help("Stands in for an Attribute that a sheet doesn't give.")] = 2
    usual_size: Annotated[Rating, Help("Stands in for Size. Speed is Size + Strength + Dexterity.")] = 5


@dataclass(frozen=True, kw_only=True)
class Result:
    successes: int = 0
    mishap: bool = False
    """A botch, or a dramatic failure."""


def masquerade(faces: Faces, difficulty: int) -> Result:
    """Each 1 cancels a success, and a 1 with no success rolled at all is a botch."""
    hits, ones = sum(face >= difficulty for face in faces), faces.count(1)
    return Result(successes=max(0, hits - ones), mishap=bool(ones) and not hits)


def storytelling(faces: Faces, pool: int, rules: DiceRules) -> Result:
    """`faces` takes in the dice that were rolled again. A pool of 0 is one die of chance."""
    if pool <= 0:
        return Result(successes=int(faces[0] == SIDES), mishap=faces[0] == 1)
    return Result(successes=sum(face >= rules.success_from for face in faces))


def rolled_again(faces: Faces, method: Method, rules: DiceRules) -> int:
    if method is not Method.STORYTELLING or rules.again_from is None:
        return 0
    return sum(face >= rules.again_from for face in faces)


def dice_due(faces: Faces, pool: int, method: Method, rules: DiceRules) -> int:
    """How many faces a whole roll has, given those so far."""
    return pool + rolled_again(faces, method, rules) if pool > 0 else 1


def roll(pool: int, method: Method, rules: DiceRules, randrange: Callable[[int], int]) -> Faces:
    faces: Faces = ()
    while missing := dice_due(faces, pool, method, rules) - len(faces):
        faces += tuple(randrange(SIDES) + 1 for _ in range(missing))
    return faces


def split_penalty(action: int, actions: int) -> int:
    """Of N actions in a turn, the k-th loses N + k − 1 dice."""
    return actions + action - 1 if actions > 1 else 0


def successes_worded(number: int) -> str:
    return count(number, "success", "successes")


def dice_worded(number: int) -> str:
    return count(number, "die", "dice")


def pool_worded(size: int, method: Method, difficulty: int) -> str:
    """Such as "5 dice at 6"."""
    if method is Method.MASQUERADE:
        return f"{dice_worded(max(0, size))} at {difficulty}"
    return dice_worded(size) if size > 0 else "a chance die"


def reading(result: Result, method: Method, rules: DiceRules) -> str:
    """Such as "3 successes (complete)" or "a botch"."""
    successes = result.successes
    if not successes:
        return f"a {method.mishap}" if result.mishap else "a failure"
    degree = ""
    if method is Method.MASQUERADE and rules.degrees:
        degree = rules.degrees[min(successes, len(rules.degrees)) - 1]
    elif method is Method.STORYTELLING and successes >= rules.exceptional:
        degree = "exceptional"
    return successes_worded(successes) + (f" ({degree})" if degree else "")
