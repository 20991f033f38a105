"""The challenge screen. A side's calls keep their places from throw to throw, legal or not."""

from typing import Any

from larp.play.history import GameWithHistory
from larp.play.options import Option, alike, legal, option
from larp.play.view import Shown, view
from larp.play.views.briefing import briefing, warnings
from larp.play.views.calls import Commands, aids_of_book, bid_shown, call_option, options_for
from larp.play.views.vitals import dots, vitals
from larp.rules.beast.frenzy import BurnVirtue, urges
from larp.rules.challenge.calls import Move, calls_of
from larp.rules.challenge.cancels import Cancel
from larp.rules.challenge.closing import Accept, CallOff, Relent
from larp.rules.challenge.record import Challenge, GrappleAction, Purpose, Seat, Side, Test
from larp.rules.challenge.retests import Retest
from larp.rules.challenge.steps import name_of, total_for
from larp.rules.challenge.throws import Result, Throw, number_called, signs_for
from larp.rules.characters.blood import Boost
from larp.rules.characters.health import preview
from larp.rules.characters.willpower import Refresh
from larp.rules.core.actor import NARRATORS
from larp.rules.fight.attacks import damage_of
from larp.rules.fight.staking import Stake, StakeChance
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.fight import Fighter
from larp.rules.model.items import Category, Harm
from larp.rules.ruleset import Button, ruleset_of

_COMMANDS: Commands = {Move.RETEST: Retest, Move.CANCEL: Cancel, Move.BURN: BurnVirtue}


@view(NARRATORS, whole=True)
def challenge(game: GameWithHistory, id: str) -> Shown:
    one = game.get(Challenge, id)
    fighter = game.find(Fighter, one.challenger.character)
    sides = [_side(game, one, seat) for seat in Seat]
    shown = {
        "id": id,
        "title": one.title,
        "prompt": one.prompt,
        "purpose": one.purpose,
        "waiting": one.waiting,
        "leader": one.leader,
        "thrown": one.throws > 0,
        "narrator": one.narrator,
        "narrator_name": one.narrator_name,
        "story": one.story,
        "outcome": one.outcome,
        "sides": sides,
        "fight": fighter and fighter.fight,
        "passed_over": one.passed_over,
        "mob": [
            {"id": other.id, "name": game.name(other.challenger.character), "waiting": other.waiting}
            for other in (game.involving(Challenge, one.involves[-1]) if one.mob else ())
            if other.mob == one.mob
        ],
        "task": one.subject if one.purpose is Purpose.TASK else None,
    }
    return shown | (_aftermath(game, one) if one.finished else _steps(game, one, sides))


def _quoting(challenge: Challenge) -> dict[str, Any]:
    return {"challenge": challenge.id, "prompt": challenge.prompt}


def _steps(game: Game, challenge: Challenge, sides: list[dict[str, Any]]) -> dict[str, object]:
    step = _quoting(challenge)
    first, second = (name_of(game, challenge, seat) for seat in Seat)
    labels = {Result.WIN: f"{first} won", Result.TIE: "Tie", Result.LOSE: f"{second} won"}
    damage = damage_of(game, challenge)
    target = game.character(challenge.involves[-1])
    notes = ruleset_of(game).health.bearing_on(game, challenge) if damage and challenge.defender else []
    return {
        "throws": alike(game, [Button(label, Throw(result=one, **step)) for one, label in labels.items()]),
        "accept": option(game, "Accept", Accept(**step)),
        "call_off": option(game, "Call it off", CallOff(**step), "Nobody wins. What was spent stays spent."),
        "damage": damage and {**vars(damage), "preview": preview(game, target, damage), "notes": notes},
        "mob_sign": None if challenge.throws else challenge.mob_sign or None,
        "harms": list(Harm),
        "warnings": warnings(game, challenge),
        "briefing": briefing(game, challenge, {side["seat"]: side["number"] or 0 for side in sides}),
        "can_aim": challenge.grapple is GrappleAction.THROW,
        "can_declare": challenge.test is Test.TRAITS,
    }


def _aftermath(game: Game, challenge: Challenge) -> dict[str, object]:
    challenger = game.character(challenge.challenger.character)
    chance = game.find(StakeChance, challenger.id)
    stake = chance and option(
        game, f"Stake {game.name(chance.target)}", Stake(by=chance.id, against=chance.target)
    )
    beast = ruleset_of(game).beast
    frenzied = (
        [*beast.restraints(game, challenger), *beast.scars(game, challenge)] if challenge.frenzy else []
    )
    return {
        "stake": stake,
        "urges": urges(challenger) if challenge.frenzy else [],
        "offers": options_for(game, frenzied),
    }


def _side(game: Game, challenge: Challenge, seat: Seat) -> dict[str, Any]:
    side = challenge.side(seat)
    shown = {"seat": seat, "name": name_of(game, challenge, seat), "signs": signs_for(game, challenge, seat)}
    if side is None:
        retests = challenge.difficulty_retests
        return shown | {"id": None, "number": challenge.difficulty, "tests": "Difficulty", "retests": retests}
    character, total = game.character(side.character), total_for(game, challenge, seat)
    if challenge.virtue:
        tests = character.sheet.virtue_name(challenge.virtue)
    else:
        tests = side.category.label if side.category else "No traits"
    return shown | {
        "id": character.id,
        "tests": tests,
        "number": number_called(game, challenge, seat, total),
        "parts": total.parts if total else (),
        "skills": [dots(character, skill) for skill in side.skills],
        "bid": bid_shown(game, challenge, side, character),
        "effects": [effect.name for effect in character.effects],
        "calls": [] if challenge.finished else _calls(game, challenge, side, character),
        "aids": [] if challenge.finished else _aids(game, challenge, side, character),
        **vitals(game, character),
    }


def _calls(game: Game, challenge: Challenge, side: Side, character: Character) -> list[list[Option]]:
    """One list for each place on the screen, since a side may have a choice of skills."""
    step: dict[str, Any] = _quoting(challenge) | {"by": character.id}
    places = [
        [call_option(game, offer, _COMMANDS, step) for offer in place]
        for place in calls_of(game, challenge, side, character)
    ]
    places.append([option(game, "Relent", Relent(**step), "Gives up")])
    return places


def _aids(game: Game, challenge: Challenge, side: Side, character: Character) -> list[Option]:
    """What a side may do at any time, and only while it can."""
    by = character.id
    aids = [
        option(game, f"Refresh {skill}", Refresh(by=by, ability=skill), "1 Willpower")
        for skill in side.skills
    ]
    if side.category is Category.PHYSICAL:
        aids.insert(0, option(game, "Boost", Boost(by=by), "1 blood"))
    return legal(*aids, *aids_of_book(game, side, character))
