"""The wait before trying again, and how many may mob one character."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Annotated

from larp.rules.challenge.record import Challenge, Purpose, Side, Test
from larp.rules.challenge.skills import striking_skills
from larp.rules.characters.turn_order import fight_of, round_key, turns_of_round
from larp.rules.characters.veils import face_shown
from larp.rules.command import Command
from larp.rules.core.limits import Between
from larp.rules.core.record import Id
from larp.rules.core.words import count
from larp.rules.fight.attacks import Attack
from larp.rules.game import Game
from larp.rules.model.character import dots_key
from larp.rules.phones.hands import Hands
from larp.rules.powers.masks import Faces
from larp.rules.rulesets.laws_1999.tally import BOOK, Failure, tally_of

_BLOWS = (Purpose.ATTACK, Purpose.GRAPPLE)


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


def count_attacker(game: Game, challenge: Challenge) -> None:
    """In a fight, all who have attacked in this round count. Outside one, those who are attacking now."""
    if challenge.purpose not in _BLOWS:
        return
    by, against = challenge.involves
    if round := round_key(game, against):
        tally = tally_of(game, against)
        attackers = {by, *(tally.attackers if tally.round == round else ())}
        game.put(tally.but(round=round, attackers=tuple(sorted(attackers))))
    else:
        blows = (one for one in game.involving(Challenge, against) if one.purpose in _BLOWS)
        attackers = {by, *(one.challenger.character for one in blows)} - {against}
    most = game.rules.mob_limit
    game.require(len(attackers) <= most, "mobbed", f"At most {most} attack {game.name(against)} in one turn.")


@dataclass(frozen=True, kw_only=True)
class Mob(Command):
    """Several attack one, who throws one sign against them all. Each pair is then settled by itself."""

    book = BOOK

    cast: Annotated[tuple[Id, ...], Between(2, 30)]
    against: Id

    def apply(self, game: Game) -> Id:
        """Returns the first challenge that is still open, in the order of actions."""
        fight = fight_of(game, self.against)
        order = [turn.owner for turn in turns_of_round(game.glance(), fight)] if fight else []
        cast = sorted(dict.fromkeys(self.cast), key=lambda id: order.index(id) if id in order else len(order))
        mob, opened = game.new_id(), []
        for id in cast:
            attack = Attack(by=id, against=self.against, ability=striking_skills(game.character(id))[0])
            opened.append(game.change(game.get(Challenge, attack.apply(game)), mob=mob))
        return next((one for one in opened if not one.finished), opened[0]).id
