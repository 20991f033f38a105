"""What a narrator needs to know before the next throw or call, in sentences."""

from collections.abc import Mapping

from larp.rules.challenge.record import Challenge, Level, Seat, Test, Waiting
from larp.rules.challenge.steps import name_of, needed_to_outnumber
from larp.rules.challenge.throws import has_bomb
from larp.rules.game import Game
from larp.rules.ruleset import ruleset_of


def warnings(game: Game, challenge: Challenge) -> list[str]:
    """What must be said aloud before hands are thrown."""
    bombers = [name_of(game, challenge, seat) for seat in Seat if has_bomb(game, challenge, seat)]
    return [f"Say that {' and '.join(bombers)} may throw the Bomb."] if bombers else []


def briefing(game: Game, challenge: Challenge, numbers: Mapping[Seat, int]) -> list[str]:
    """For the narrator alone. `numbers` are those called in a tie."""
    if challenge.test is Test.SIMPLE:
        return ["A tie passes." if challenge.wins_ties else "A tie fails."]
    book = ruleset_of(game).challenges
    winner = book.tie(game, challenge, *numbers.values())
    lines = [f"{name_of(game, challenge, winner)} would win a tie." if winner else book.EQUAL_TOTALS]
    behind = challenge.leader.other if challenge.leader and challenge.waiting is Waiting.CALL else None
    side = behind and challenge.side(behind)
    if behind and side and challenge.test is Test.TRAITS and Level.OVERBID not in side.called:
        needed = needed_to_outnumber(numbers[behind.other], game.rules.overbid_multiple)
        fails = f"An overbid would fail: it needs a total of {needed}."
        lines.append("An overbid would hold." if numbers[behind] >= needed else fails)
    return lines
