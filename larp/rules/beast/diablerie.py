"""Diablerie: the temptation, the act, and what it costs."""

from dataclasses import dataclass, replace

from larp.rules.challenge.closing import consequence
from larp.rules.challenge.opening import begin
from larp.rules.challenge.record import Challenge, Purpose, Seat, Side, Test
from larp.rules.characters.health import suffer
from larp.rules.characters.presence import able, present
from larp.rules.command import Command
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.model.chronicle import Attendance, attendance_id
from larp.rules.model.sheet import Sheet, Virtue
from larp.rules.rulebook.generation import generation_of, limits_of
from larp.rules.rulebook.house import HouseRules
from larp.rules.ruleset import ruleset_of


@dataclass(frozen=True, kw_only=True)
class OverVictimBase(Command):
    by: Id
    victim: Id

    def vampires(self, game: Game) -> tuple[Character, Character]:
        if self.by == self.victim:
            raise Refusal("self_challenge", "Nobody diablerises themself.")
        pair = able(game, self.by), present(game, self.victim)
        for one in pair:
            game.require(one.sheet.is_vampire, "not_vampire", f"{one.name} isn't a vampire.")
        game.require(pair[1].state is not State.DEAD, "dead", f"{pair[1].name} is already destroyed.")
        return pair


def follows_caine(character: Character) -> bool:
    return "caine" in folded(character.sheet.path).split()


def _is_elder(game: Game, victim: Character, than: Character) -> bool:
    """By the sheets: a generation that a power has lent for an hour is not in the blood."""
    return generation_of(victim.sheet, game.rules) < generation_of(than.sheet, game.rules)


@dataclass(frozen=True, kw_only=True)
class Tempt(OverVictimBase):
    """Whoever finds a torpid vampire that they know to be of lower generation tests Conscience."""

    def apply(self, game: Game) -> Id:
        finder, victim = self.vampires(game)
        game.require(not victim.can_act, "not_helpless", f"{victim.name} isn't in torpor.")
        game.require(
            _is_elder(game, victim, finder), "not_elder", f"{victim.name} isn't of lower generation."
        )
        virtue, difficulty = finder.sheet.virtue_name(Virtue.CONSCIENCE), game.rules.temptation_difficulty
        challenge = Challenge(
            id=game.new_id(),
            title=f"{finder.name} tests {virtue} over the torpid {victim.name}, at difficulty {difficulty}",
            challenger=Side(character=finder.id),
            test=Test.VIRTUE,
            virtue=Virtue.CONSCIENCE,
            difficulty=difficulty,
            purpose=Purpose.TEMPTATION,
            subject=victim.id,
        )
        return begin(game, challenge).id


@consequence(Purpose.TEMPTATION)
def give_in(game: Game, challenge: Challenge) -> None:
    if challenge.leader is Seat.DEFENDER and challenge.subject:
        finder, victim = challenge.challenger.character, challenge.subject
        game.log(
            "tempted",
            f"{game.name(finder)} begins to diablerise {game.name(victim)}.",
            finder,
            victim,
            alert=True,
        )


@dataclass(frozen=True, kw_only=True)
class Diablerise(OverVictimBase):
    """Returns the simple test against the loss of Humanity, where there is one."""

    rite: bool = False
    """With Amaranth or Bitter Rose: no XP, and a simple test avoids the loss."""
    vaulderie_partner: bool = False
    """On the Path of Caine, a partner in the room wins the ties."""

    def apply(self, game: Game) -> Id | None:
        diablerist, victim = self.vampires(game)
        game.require(not victim.can_act, "not_helpless", f"{victim.name} isn't helpless.")
        game.require(not victim.blood, "not_drained", f"{victim.name} still has {victim.blood} blood.")
        game.log("diablerie", f"{diablerist.name} diablerises {victim.name}.", diablerist, victim, alert=True)
        suffer(game, victim, dead=True)
        game.change_sheet(diablerist, diableries=diablerist.sheet.diableries + 1)
        rises = _is_elder(game, victim, diablerist)
        if rises:
            generation = generation_of(diablerist.sheet, game.rules) - 1
            game.change_sheet(
                diablerist, generation=generation, **_mere_repeats(diablerist.sheet, game.rules)
            )
            sentence = f"{diablerist.name} is now of generation {generation}."
            game.log("generation", sentence, diablerist, told=True)
        return ruleset_of(game).beast.diablerised(game, self, rises=rises)


def promise_xp(game: Game, diablerist: Character, xp: int) -> None:
    if tonight := game.find(Attendance, attendance_id(game.tonight.id, diablerist.id)):
        game.change(tonight, diableries=tonight.diableries + 1, diablerie_xp=tonight.diablerie_xp + xp)
    if xp and tonight:
        game.log("xp_due", f"{diablerist.name} will be paid {xp} XP for it at close.", diablerist, told=True)


def _mere_repeats(sheet: Sheet, rules: HouseRules) -> dict[str, None]:
    """A roster's figures for blood often only copy the table, and must not outlive the generation."""
    usual = limits_of(replace(sheet, blood_pool=None, blood_per_round=None), rules)
    names = ("blood_pool", "blood_per_round")
    return dict.fromkeys(name for name in names if getattr(sheet, name) == getattr(usual, name))


@consequence(Purpose.REMORSE)
def fail_to_justify(game: Game, challenge: Challenge) -> None:
    """Only a win avoids the loss, so a test that is called off, as at close, doesn't."""
    if not challenge.won:
        lose_humanity(game, game.character(challenge.challenger.character))


def lose_humanity(game: Game, diablerist: Character) -> None:
    left = max(0, diablerist.sheet.humanity - 1)
    game.change_sheet(diablerist, humanity=left)
    sentence = f"{diablerist.name}'s {diablerist.sheet.path or 'Humanity'} falls to {left}."
    game.log("humanity", sentence, diablerist, told=True)
