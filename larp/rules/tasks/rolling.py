"""One roll of one hand's dice: by the server, typed in, or, where Masquerade allows, not rolled at all."""

from dataclasses import dataclass, replace
from typing import Annotated

from larp.rules.characters.presence import able
from larp.rules.characters.turn_order import round_key
from larp.rules.characters.willpower import pay_willpower
from larp.rules.core.limits import Between, Rating
from larp.rules.core.record import Record
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fighter
from larp.rules.rulebook import dice
from larp.rules.rulebook.dice import MOST_DICE, SIDES, Dice, Face, Faces, Method, Result, dice_worded
from larp.rules.standing.parties import name_of
from larp.rules.tasks.hands import Hand

Action = Annotated[int, Between(1, 10)]


@dataclass(frozen=True, kw_only=True)
class Manner:
    """How a roll is made. With no faces, successes or mishap given, the server rolls."""

    modifier: Dice = 0
    faces: Annotated[tuple[Face, ...], Between(0, 2 * MOST_DICE)] = ()
    successes: Rating | None = None
    """As the player counted them."""
    mishap: bool = False

    # Masquerade only
    unrolled: bool = False
    willpower: bool = False
    retry: bool = False
    action: Action = 1
    actions: Action = 1

    def __post_init__(self) -> None:
        if sum(map(bool, (self.faces, self.successes is not None, self.mishap, self.unrolled))) > 1:
            raise ValueError("Give only one of faces, successes, mishap and unrolled.")
        if self.action > self.actions:
            raise ValueError(f"There is no action {self.action} of {self.actions}.")

    @property
    def is_counted(self) -> bool:
        return self.successes is not None or self.mishap


@dataclass(frozen=True, kw_only=True)
class Roll:
    name: str
    dice: int
    difficulty: int | None = None
    """The least face that succeeds."""
    faces: Faces = ()
    result: Result
    reading: str = ""
    sentence: str


@dataclass(frozen=True, kw_only=True)
class Exertion(Record):
    """The turn in which a character last bought a success. Its id is the character's."""

    ONE_NIGHT = True

    turn: str


def pool_size(hand: Hand, modifier: int = 0) -> int:
    return min(MOST_DICE, sum(trait.rating for trait in hand.rolled) + hand.modifier + modifier)


def difficulty_for(game: Game, hand: Hand, difficulty: int, *, retry: bool = False) -> int:
    rules, untrained = game.rules.tasks.dice, hand.skill is not None and not hand.skill.rating
    return min(SIDES, difficulty + rules.retry * retry + rules.untrained * untrained)


def make_roll(
    game: Game, hand: Hand, manner: Manner, method: Method, difficulty: int, bonus: int = 0
) -> Roll:
    name, rules = name_of(game, hand.who) if hand.who else game.actor.name, game.rules.tasks.dice
    size = pool_size(hand, manner.modifier + bonus - dice.split_penalty(manner.action, manner.actions))
    if manner.faces and hand.is_empty:
        size = max(1, len(manner.faces) - dice.rolled_again(manner.faces, method, rules))
    difficulty = difficulty_for(game, hand, difficulty, retry=manner.retry)
    if method is Method.MASQUERADE:
        faces, result = _masquerade(game, hand, manner, size, difficulty, name)
    else:
        faces, result = _storytelling(game, manner, size)
    pool = "by hand" if hand.is_empty and not faces else dice.pool_worded(size, method, difficulty)
    reading = dice.reading(result, method, rules)
    notes = (" ".join(map(str, faces)), "unrolled" * manner.unrolled, "with Willpower" * manner.willpower)
    how = f" ({', '.join(filter(None, notes))})" if any(notes) else ""
    return Roll(
        name=name,
        dice=max(0, size),
        difficulty=difficulty if method is Method.MASQUERADE else rules.success_from if size > 0 else SIDES,
        faces=faces,
        result=result,
        reading=reading,
        sentence=f"{name}, {pool}{how}: {reading}.",
    )


def _storytelling(game: Game, manner: Manner, size: int) -> tuple[Faces, Result]:
    if manner.unrolled or manner.willpower or manner.retry or manner.actions > 1:
        raise Refusal("wrong_dice", "That is a rule of Masquerade dice, and these are Storytelling dice.")
    faces = _faces(game, manner, size, Method.STORYTELLING)
    return faces, dice.storytelling(faces, size, game.rules.tasks.dice) if faces else _as_counted(manner)


def _masquerade(
    game: Game, hand: Hand, manner: Manner, size: int, difficulty: int, name: str
) -> tuple[Faces, Result]:
    game.require(size > 0 or manner.is_counted, "no_dice", f"{name} has no dice left to roll.")
    _mind_willpower(game, hand, manner, name)
    faces: Faces = ()
    if manner.unrolled:
        game.require(
            size >= difficulty,
            "pool_too_small",
            f"{name} has {dice_worded(size)}, and needs {difficulty} to take a success unrolled.",
        )
        game.require(not _under_stress(game, hand), "under_stress", f"{name} is under stress and must roll.")
        result = Result(successes=1)
    else:
        faces = _faces(game, manner, size, Method.MASQUERADE)
        result = dice.masquerade(faces, difficulty) if faces else _as_counted(manner)
    # No 1 cancels a bought success, so it also rules out a botch.
    return faces, replace(
        result, successes=result.successes + 1, mishap=False
    ) if manner.willpower else result


def _as_counted(manner: Manner) -> Result:
    return Result(successes=manner.successes or 0, mishap=manner.mishap)


def _faces(game: Game, manner: Manner, size: int, method: Method) -> Faces:
    rules = game.rules.tasks.dice
    if manner.is_counted:
        return ()
    if not manner.faces:
        return dice.roll(size, method, rules, game.chance.randrange)
    due = dice.dice_due(manner.faces, size, method, rules)
    again = f", with {due - size} to roll again" if 0 < size < due else ""
    game.require(
        len(manner.faces) == due,
        "wrong_number_of_dice",
        f"The roll is {dice_worded(max(1, size))}{again}, but {len(manner.faces)} came.",
    )
    return manner.faces


def _under_stress(game: Game, hand: Hand) -> bool:
    character = game.find(Character, hand.character)
    return character is not None and bool(character.frenzy or game.find(Fighter, character.id))


def _mind_willpower(game: Game, hand: Hand, manner: Manner, name: str) -> None:
    """A turn is a round of a fight. Outside one, each first action begins a new turn."""
    if hand.character is None:
        return
    turn, last = round_key(game, hand.character), game.find(Exertion, hand.character)
    if last and not turn and manner.action == 1:
        game.drop(last)
        last = None
    if manner.willpower:
        game.require(
            not last or last.turn != turn, "once_a_turn", f"{name} has already bought a success this turn."
        )
        pay_willpower(game, able(game, hand.character))
        game.tell("spent", f"{name} spends 1 Willpower on a success.", hand.character)
        game.put(Exertion(id=hand.character, turn=turn))
