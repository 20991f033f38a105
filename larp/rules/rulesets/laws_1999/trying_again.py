"""The wait before trying again at a Social or Mental challenge that failed."""

from collections.abc import Iterable

from larp.rules.challenge.record import Challenge, Purpose, Side, Test
from larp.rules.characters.veils import face_shown
from larp.rules.core.record import Id
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import dots_key
from larp.rules.phones.hands import Hands
from larp.rules.powers.masks import Faces
from larp.rules.rulesets.laws_1999.tally import Failure, tally_of


def _attempt(side: Side, against: Id) -> str:
    return f"{against} {side.category} {dots_key(side.skill)}"


def _can_fail(challenge: Challenge) -> bool:
    return challenge.test is Test.TRAITS and challenge.defender is not None and not challenge.is_physical


def note_failure(game: Game, challenge: Challenge) -> None:
    if _can_fail(challenge) and not challenge.won and game.rules.retry_minutes:
        tally = tally_of(game, challenge.challenger.character)
        hands = game.glance().find(Hands, challenge.id)
        by_name = challenge.purpose is Purpose.PLAIN or bool(hands and hands.named)
        failure = Failure(
            attempt=_attempt(challenge.challenger, challenge.involves[-1]),
            until=game.now + game.rules.retry_minutes * 60,
            known=by_name and not game.glance().find(Faces, challenge.id),
        )
        game.put(tally.but(failures=(*(one for one in tally.failures if one.until > game.now), failure)))


def require_fresh_try(game: Game, challenge: Challenge) -> None:
    if _can_fail(challenge):
        side = challenge.challenger
        _require_none(game, tally_of(game, side.character).failures, side, challenge.involves[-1])


def require_no_known_failure(game: Game, side: Side, against: Id) -> None:
    """Of any other failure, the refusal would give away someone who is hidden or masked."""
    if not face_shown(game, game.character(against), game.character(side.character)):
        known = [one for one in tally_of(game, side.character).failures if one.known]
        _require_none(game, known, side, against)


def _require_none(game: Game, failures: Iterable[Failure], side: Side, against: Id) -> None:
    for failure in failures:
        game.require(
            failure.attempt != _attempt(side, against) or failure.until <= game.now,
            "too_soon",
            f"{game.name(side.character)} has just failed at that against this rival, and must wait "
            f"{count(game.rules.retry_minutes, 'minute')} from then.",
        )
