"""An attack as the fight screen settles it: the three results, the calls, and the damage."""

from collections.abc import Callable
from functools import partial

from larp.play.history import GameWithHistory
from larp.play.messages import written
from larp.play.options import Option, legal, option
from larp.play.view import Shown, view
from larp.play.views.briefing import warnings
from larp.play.views.calls import Commands, Step, call_option
from larp.play.views.fights.blows import opened_in_trial
from larp.play.views.vitals import dots
from larp.rules.challenge.calls import Move, Offer, calls_of
from larp.rules.challenge.cancels import Cancel
from larp.rules.challenge.closing import Accept, Relent
from larp.rules.challenge.record import Challenge, Level, Seat, Side, Waiting
from larp.rules.challenge.retests import Retest
from larp.rules.challenge.steps import name_of, total_for
from larp.rules.challenge.throws import Throw
from larp.rules.characters.health import as_taken
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS
from larp.rules.core.record import Id
from larp.rules.core.words import count
from larp.rules.fight.attacks import Attack, damage_of, uncorrected_damage, weapon_used
from larp.rules.fight.corrections import CorrectDamage, open_between
from larp.rules.fight.one_tap import AttackAndThrow, RetestAndThrow
from larp.rules.fight.turns import out_of_turn
from larp.rules.game import Game
from larp.rules.model.items import Harm
from larp.rules.model.results import Result
from larp.rules.phones.expected_attack import expected_attack, leads_with_attack
from larp.rules.ruleset import ruleset_of

_COMMANDS: Commands = {Move.RETEST: Retest, Move.CANCEL: Cancel}
# An overbid may not hold, so it is called before anyone throws.
_THROWN_AT_ONCE = (Level.SKILL, Level.DISCIPLINE)


@view(NARRATORS, whole=True)
def clash(game: GameWithHistory, pair: str) -> Shown | None:
    """For `attacker/target`: the blow being thrown between them, or else the attack to expect."""
    by, _, against = pair.partition("/")
    if challenge := open_between(game, by, against):
        return _under_way(game, challenge)
    attacker = game.character(by)
    return (
        _ahead(game, expected_attack(game, attacker, against)) if leads_with_attack(game, attacker) else None
    )


def _results(game: Game, by: Id, against: Id, throw: Callable[..., Command]) -> list[Option]:
    labels = (f"{game.name(by)} won", "Tie", f"{game.name(against)} won")
    return [option(game, label, throw(result=result)) for label, result in zip(labels, Result, strict=True)]


def _ahead(game: Game, attack: Attack) -> Shown:
    by, against = attack.by, attack.against
    trial, challenge = opened_in_trial(game, attack)
    weapon = weapon_used(game.character(by), attack.ability)
    means = f"{attack.ability}, {weapon.name if weapon else 'unarmed'}"
    at_once = challenge is not None and challenge.finished
    results = [] if at_once else _results(game, by, against, partial(AttackAndThrow, **vars(attack)))
    refusal = results[0].refusal if results else None
    asks = f"Attack with {means}. {'It needs no throw.' if at_once else 'Who won?'}"
    said = warnings(trial, challenge) if challenge and not at_once else []
    return {
        "challenge": None,
        "asks": refusal.sentence if refusal else asks,
        "warnings": list(filter(None, (out_of_turn(game, by), *said))),
        "names": [game.name(by), game.name(against)],
        "sides": _sides(trial, challenge) if challenge and results else [],
        "results": results,
        "retests": False,
        "accept": option(game, "Strike", attack, "It lands at once") if at_once else None,
        "calls": [],
        "damage": challenge and _damage(game, challenge),
    }


def _under_way(game: Game, challenge: Challenge) -> Shown:
    by, against = challenge.involves
    step: Step = {"challenge": challenge.id, "prompt": challenge.prompt}
    calls = [call for side in challenge.sides for call in _calls(game, challenge, side, step)]
    retest = next((call for call in calls if call[0].move is Move.RETEST and _is_plain(call[0])), None)
    if challenge.waiting is Waiting.THROW:
        results, asks = _results(game, by, against, partial(Throw, **step)), _throw_due(game, challenge)
    else:
        results, asks = [], f"{name_of(game, challenge, challenge.leader or Seat.DEFENDER)} leads."
        if retest:
            offer, caller, _ = retest
            fields: Step = {"by": caller, "level": offer.level, "ability": offer.source, "fake": offer.fake}
            results = _results(game, by, against, partial(RetestAndThrow, **step, **fields))
            asks += f" After a retest with {offer.cost if offer.level is Level.SKILL else offer.label}:"
    ending = "It succeeds" if challenge.won else "It fails"
    relents = {id: option(game, "Relent", Relent(by=id, **step)) for id in challenge.involves}
    return {
        "challenge": challenge.id,
        "title": challenge.title,
        "narrator": challenge.narrator,
        "narrator_name": challenge.narrator_name,
        "asks": asks,
        "warnings": [] if challenge.leader else warnings(game, challenge),
        "names": [game.name(by), game.name(against)],
        "sides": _sides(game, challenge),
        "results": results,
        "retests": challenge.waiting is Waiting.CALL,
        "accept": next(iter(legal(option(game, "Accept", Accept(**step), ending))), None),
        "calls": [
            [*(one for _, caller, one in calls if caller == id), relents[id]] for id in challenge.involves
        ],
        "damage": _damage(game, challenge),
    }


def _is_plain(offer: Offer) -> bool:
    """Faking spends Willpower, which no result should do in passing."""
    return offer.level in _THROWN_AT_ONCE and not offer.fake


def _throw_due(game: Game, challenge: Challenge) -> str:
    if call := challenge.pending:
        return f"{name_of(game, challenge, call.seat)} retests. Who won?"
    if challenge.mob and challenge.leader is None and len(challenge.story) == 1:
        return f"{challenge.title}. {name_of(game, challenge, Seat.DEFENDER)} throws once against the mob."
    if challenge.challenger.category is None:
        return f"{challenge.title}: {count(challenge.wins_needed, 'test')} to win."
    return f"{challenge.title}. {'Throw again.' if challenge.story[-1].endswith('again.') else 'Who won?'}"


def _calls(game: Game, challenge: Challenge, side: Side, step: Step) -> list[tuple[Offer, Id, Option]]:
    """Those that are legal. The challenge screen has the rest, to overrule."""
    by = side.character
    offers = (offer for place in calls_of(game, challenge, side, game.character(by)) for offer in place)
    tried = ((offer, by, call_option(game, offer, _COMMANDS, step | {"by": by})) for offer in offers)
    return [call for call in tried if call[2].refusal is None]


def _sides(game: Game, challenge: Challenge) -> list[Shown]:
    return [_side(game, challenge, seat, side) for seat, side in zip(Seat, challenge.sides, strict=True)]


def _side(game: Game, challenge: Challenge, seat: Seat, side: Side) -> Shown:
    character, total = game.character(side.character), total_for(game, challenge, seat)
    stakes = ruleset_of(game).challenges.stakes(game, challenge, side, character)
    return {
        "leads": challenge.leader is seat,
        "total": total.value if total else None,
        "skills": [dots(character, skill) for skill in side.skills],
        "at_risk": stakes.at_risk if stakes else "",
        "lost": stakes.lost if stakes else "",
    }


def _damage(game: Game, challenge: Challenge) -> Shown | None:
    damage, usual = damage_of(game, challenge), uncorrected_damage(game, challenge)
    if damage is None or usual is None:
        return None
    by, against = challenge.involves
    taken, more = as_taken(game, game.character(against), damage), damage.amount - usual.amount
    notes = ruleset_of(game).health.bearing_on(game, challenge)
    notes += [f"Corrected by {more:+}".replace("-", "−")] * bool(more)
    skill = challenge.challenger.skill
    return {
        **vars(damage),
        "becomes": "" if taken == damage else f"Becomes {taken}",
        "notes": notes,
        "harms": list(Harm),
        "correct": written(CorrectDamage(by=by, against=against, ability=skill, **vars(damage))),
    }
