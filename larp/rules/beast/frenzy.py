"""Frenzy: the virtue test against it, and what the Beast must do."""

from dataclasses import dataclass
from typing import Annotated

from larp.rules.challenge.closing import close, consequence
from larp.rules.challenge.opening import begin
from larp.rules.challenge.record import Challenge, Purpose, Seat, Side, Test
from larp.rules.challenge.steps import StepBase, seat_of
from larp.rules.characters.hiding import lose_veils
from larp.rules.characters.presence import able, is_here
from larp.rules.command import Command
from larp.rules.core.limits import Between
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.game import Game
from larp.rules.model.character import Character, Frenzy
from larp.rules.rulebook.tables import FrenzyDifficulty, Meets
from larp.rules.ruleset import ruleset_of

_URGES = {
    Frenzy.HUNGER: "Feed on the nearest, in order: spilled blood, vampires, people, animals, the dead.",
    Frenzy.RAGE: "Boost Physical, take up combat powers, and attack the cause with every action.",
    Frenzy.FEAR: "Heal as needed, and flee by any means.",
}


@dataclass(frozen=True)
class Cause:
    """A named reason to test: of a set difficulty or, for hunger, something that is met."""

    label: str
    difficulty: int | None = None
    meets: Meets | None = None


def urges(character: Character) -> list[str]:
    """What the Beast must do. These are prompts: the console never spends unasked."""
    if character.frenzy is None:
        return []
    powers = [name for name in ("Celerity", "Potence", "Fortitude") if character.sheet.discipline(name)]
    return [
        _URGES[character.frenzy],
        *([f"Use {', '.join(powers)}."] if powers else []),
        "Take any shape that helps in time, unless it has a permanent cost.",
        "No equipment, no Social or Mental challenges or powers, no sorcery, no Obfuscate.",
    ]


def hunger_difficulty(game: Game, character: Character, meets: Meets) -> int | None:
    return ruleset_of(game).beast.hunger_difficulty(game, character, meets)


def could_test(game: Game, character: Character) -> bool:
    awake = is_here(game, character) and character.can_act
    return awake and character.sheet.is_vampire and not (character.frenzy or _is_testing(game, character.id))


def _is_testing(game: Game, id: Id) -> bool:
    return any(other.purpose is Purpose.FRENZY for other in game.involving(Challenge, id))


def open_frenzy_test(
    game: Game, id: Id, kind: Frenzy, difficulty: int | None, meets: Meets | None = None
) -> Challenge:
    character = able(game, id)
    name = character.name
    game.require(
        character.sheet.is_vampire, "not_vampire", f"{name} isn't a vampire, and takes no frenzy test."
    )
    game.require(not character.frenzy, "in_frenzy", f"{name} is already in frenzy.")
    game.require(not _is_testing(game, id), "already_testing", f"{name} is already testing against frenzy.")
    if difficulty is None and meets:
        difficulty = hunger_difficulty(game, character, meets)
    game.require(
        difficulty, "not_hungry", f"With {character.blood} blood, {name} isn't hungry enough to test."
    )
    shift = sum(effect.modifiers.frenzy_difficulty for effect in character.effects)
    if kind is Frenzy.FEAR:
        shift += sum(effect.modifiers.fear_difficulty for effect in character.effects)
    difficulty = max(1, min(5, (difficulty or 1) + shift))
    virtue = ruleset_of(game).beast.virtue_against(kind)
    tested = character.sheet.virtue_name(virtue)
    challenge = Challenge(
        id=game.new_id(),
        title=f"{name} tests {tested} against {kind}, at difficulty {difficulty}",
        challenger=Side(character=id),
        test=Test.VIRTUE,
        virtue=virtue,
        difficulty=difficulty,
        purpose=Purpose.FRENZY,
        frenzy=kind,
    )
    return begin(game, challenge)


@dataclass(frozen=True, kw_only=True)
class FrenzyTest(Command):
    """One test for each of the cast. In a group, those who need no test are passed over, and it says why."""

    cast: Annotated[tuple[Id, ...], Between(1, 200)]
    kind: Frenzy
    difficulty: FrenzyDifficulty | None = None
    meets: Meets | None = None
    """For hunger, in place of a difficulty."""

    def __post_init__(self) -> None:
        if self.difficulty is None and (self.meets is None or self.kind is not Frenzy.HUNGER):
            raise ValueError("Give a difficulty or, for hunger, what is met.")

    def apply(self, game: Game) -> Id:
        excuses = {id: self._excuse(game, id) for id in self.cast}
        testing = [id for id, excuse in excuses.items() if not excuse] or list(excuses)
        opened = [open_frenzy_test(game, id, self.kind, self.difficulty, self.meets) for id in testing]
        first = next((test for test in opened if not test.finished), opened[0])
        if excused := {id: excuse for id, excuse in excuses.items() if id not in testing}:
            game.log("passed_over", f"Passed over: {' '.join(excused.values())}", *excused)
            game.change(first, passed_over=tuple(excused.values()))
        return first.id

    def _excuse(self, game: Game, id: Id) -> str:
        try:
            open_frenzy_test(game.trial(), id, self.kind, self.difficulty, self.meets)
        except Refusal as refusal:
            return refusal.sentence if refusal.overrulable else ""
        return ""


@dataclass(frozen=True, kw_only=True)
class BurnVirtue(StepBase):
    """Until a virtue test closes, a permanent dot of that virtue resists outright."""

    book = "house"

    by: Id

    def apply(self, game: Game) -> None:
        challenge = self.answered(game)
        seat_of(game, challenge, self.by)
        if challenge.virtue is None:
            raise Refusal("not_virtue_test", "A virtue can be burnt only in a virtue test.")
        character = able(game, self.by)
        rating, virtue = (
            character.sheet.virtue(challenge.virtue),
            character.sheet.virtue_name(challenge.virtue),
        )
        if not rating:
            raise Refusal("no_dots", f"{character.name} has no {virtue} left to burn.")
        game.change_sheet(character, **{challenge.virtue.value: rating - 1})
        sentence = f"{character.name} burns a permanent dot of {virtue}, leaving {rating - 1}."
        game.tell("burnt", sentence, character)
        close(game, challenge, Seat.CHALLENGER, sentence)


def fall_into_frenzy(game: Game, character: Character, kind: Frenzy) -> None:
    if character.can_act:
        game.change(character, frenzy=kind)
        game.log("frenzy", f"{character.name} is in a {kind} frenzy.", character, told=True, alert=True)
        lose_veils(game, character)


def calm(game: Game, character: Character) -> None:
    game.change(character, frenzy=None)
    game.log("calmed", f"{character.name}'s frenzy ends.", character, told=True)


@consequence(Purpose.FRENZY)
def face_the_beast(game: Game, challenge: Challenge) -> None:
    if challenge.leader is Seat.DEFENDER and challenge.frenzy:
        ruleset_of(game).beast.failed(game, game.character(challenge.challenger.character), challenge.frenzy)


@dataclass(frozen=True, kw_only=True)
class EndFrenzy(Command):
    character: Id

    def apply(self, game: Game) -> None:
        character = game.character(self.character)
        if not character.frenzy:
            raise Refusal("not_in_frenzy", f"{character.name} isn't in frenzy.")
        calm(game, character)
