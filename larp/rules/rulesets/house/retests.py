"""Retests go up a ladder: skill, then discipline, then Willpower, then overbid."""

from larp.rules.challenge.calls import await_rethrow
from larp.rules.challenge.closing import close
from larp.rules.challenge.record import Challenge, Level, Seat, Side, Test
from larp.rules.challenge.retests import Retest
from larp.rules.challenge.skills import use_skill
from larp.rules.challenge.steps import advance, name_of, outnumbers, seat_of
from larp.rules.characters.effects import use_up
from larp.rules.characters.virtues import usable_discipline
from larp.rules.characters.willpower import pay_willpower
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect
from larp.rules.model.items import Category

UNNAMED_DISCIPLINE = "a Discipline"
"""A retest that is only marked on the sheet."""


_USUAL_LEVELS = (Level.SKILL, Level.DISCIPLINE, Level.WILLPOWER, Level.OVERBID)


def retest(game: Game, challenge: Challenge, call: Retest) -> None:
    seat, side = seat_of(game, challenge, call.by)
    caller, level = game.character(call.by), call.level
    if level is not Level.SKILL and level not in _CALLS:
        raise Refusal("other_book", f"There is no {level.label} retest under the house rules.")
    _require_rung(game, challenge, level)
    if level is Level.SKILL:
        most = game.rules.skill_retests_per_side
        game.require(
            most is None or side.called.count(Level.SKILL) < most,
            "no_more_retests",
            f"A side may call {count(most or 0, 'skill retest')}, no more.",
        )
        side, paid = use_skill(game, side, call.ability, fake=call.fake)
        said = f"{caller.name} retests with {paid}."
    else:
        said = _CALLS[level](game, challenge, seat, side, caller)
    challenge = challenge.with_side(seat, side.but(called=(*side.called, level)))

    if level is Level.SKILL and challenge.difficulty_retests:
        left = challenge.difficulty_retests - 1
        advance(game, challenge, "retested", f"{said} The difficulty cancels it.", difficulty_retests=left)
    elif level is Level.OVERBID and not outnumbers(game, challenge, seat, game.rules.overbid_multiple):
        close(game, challenge, seat.other, f"{said} It doesn't hold.")
    else:
        await_rethrow(game, challenge, seat, level, f"{said} It holds." if level is Level.OVERBID else said)


def _require_rung(game: Game, challenge: Challenge, level: Level) -> None:
    game.require(level in levels_in(challenge), "no_such_retest", f"There is no {level.label} retest here.")
    highest = max(challenge.called, key=lambda called: called.rank, default=level)
    game.require(
        level.rank >= highest.rank,
        "level_shut",
        f"{highest.label} has been called, which shuts {level.label}.",
    )


def levels_in(challenge: Challenge) -> tuple[Level, ...]:
    if challenge.test is Test.VIRTUE:
        return (Level.WILLPOWER,)
    if challenge.test is Test.SIMPLE:
        return (Level.SKILL,) if challenge.challenger.skills else ()
    return (*_USUAL_LEVELS, Level.SURPRISE) if challenge.surprise else _USUAL_LEVELS


def _require_once(game: Game, side: Side, caller: Character, level: Level) -> None:
    earlier = next((called for called in side.called if called.rank == level.rank), level)
    game.require(
        earlier not in side.called, "already_called", f"{caller.name} has already called {earlier.label}."
    )


def discipline_retest(game: Game, character: Character, category: Category | None) -> str | None:
    """The name of the discipline retest that a character holds for a category, if any."""
    granted = _granted_retest(character, category)
    return _standing_retest(game, character, category) or (granted.name if granted else None)


def _granted_retest(character: Character, category: Category | None) -> Effect | None:
    return next((one for one in character.effects if category and one.modifiers.retest is category), None)


def _standing_retest(game: Game, character: Character, category: Category | None) -> str | None:
    if (
        category is Category.PHYSICAL
        and usable_discipline(game, character, "Potence") >= game.rules.might_level
    ):
        return "Might"
    return UNNAMED_DISCIPLINE if category in character.sheet.discipline_retests else None


def _discipline(game: Game, challenge: Challenge, seat: Seat, side: Side, caller: Character) -> str:
    held = discipline_retest(game, caller, side.category)
    category = side.category.label if side.category else "such"
    game.require(held, "no_discipline", f"{caller.name} can use no {category} discipline retest.")
    _require_once(game, side, caller, Level.DISCIPLINE)
    granted = _granted_retest(caller, side.category)
    if granted and not _standing_retest(game, caller, side.category):
        use_up(game, caller, granted)
    return f"{caller.name} retests with {held or UNNAMED_DISCIPLINE}."


def _willpower(game: Game, challenge: Challenge, seat: Seat, side: Side, caller: Character) -> str:
    game.require(
        challenge.test is Test.VIRTUE or (seat is Seat.DEFENDER and not challenge.is_physical),
        "no_such_retest",
        "Willpower retests only defend a Social or Mental challenge.",
    )
    game.require(not challenge.willpower_withheld, "withheld", "This power allows no Willpower retest.")
    _require_once(game, side, caller, Level.WILLPOWER)
    pay_willpower(game, caller)
    game.tell("spent", f"{caller.name} spends 1 Willpower on a retest.", caller)
    return f"{caller.name} retests with 1 Willpower."


def _overbid(game: Game, challenge: Challenge, seat: Seat, side: Side, caller: Character) -> str:
    game.require(
        game.rules.overbid_after_willpower or Level.WILLPOWER not in challenge.called,
        "level_shut",
        "In this chronicle no overbid follows Willpower.",
    )
    _require_once(game, side, caller, Level.OVERBID)
    return f"{caller.name} overbids."


def _surprise(game: Game, challenge: Challenge, seat: Seat, side: Side, caller: Character) -> str:
    attacker = name_of(game, challenge, Seat.CHALLENGER)
    game.require(seat is Seat.CHALLENGER, "no_such_retest", f"The surprise is {attacker}'s.")
    _require_once(game, side, caller, Level.SURPRISE)
    return f"{caller.name} retests with Surprise."


_CALLS = {
    Level.DISCIPLINE: _discipline,
    Level.WILLPOWER: _willpower,
    Level.OVERBID: _overbid,
    Level.SURPRISE: _surprise,
}
