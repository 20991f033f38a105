"""Feeding, gifts and bonds. Each amount on offer says what it would do to the vessel."""

import math
from decimal import Decimal

from larp.play.history import GameWithHistory
from larp.play.options import Option, option
from larp.play.view import Shown, view
from larp.play.views.vitals import vitals
from larp.rules.core.actor import NARRATORS
from larp.rules.feeding.appetite import left_this_round, part_held
from larp.rules.feeding.blush import LookAlive, cost_of_looking_alive
from larp.rules.feeding.bonds import AdjustBond, Bond
from larp.rules.feeding.drinking import Drink, GiveBlood, most_to_drink, toll_of_drinking
from larp.rules.feeding.hunting import Feed, Vessel, fresh_vessel, most_from, toll_on
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import Kind
from larp.rules.rulebook.feeding import measured
from larp.rules.standing.parties import name_of

# A hunting table gets through many vessels, and only the latest are still in the room.
_RECENT_VESSELS = 6
_USUAL_AMOUNTS = (1, 2, 3)


@view(NARRATORS)
def feeding(game: GameWithHistory, id: str) -> Shown:
    one, rules = game.character(id), game.rules.feeding
    part, left = part_held(game, one), left_this_round(game, one)
    bitten = sorted(game.all(Vessel), key=lambda vessel: (id in vessel.drinkers, vessel.fed_at), reverse=True)
    cost = f"{cost_of_looking_alive(one.sheet, rules)} blood"
    return {
        "vampire": one.sheet.is_vampire,
        "part": measured(part) if part else None,
        "left_this_round": None if left is None else measured(left),
        "kinds": [
            {"name": kind.name, "holds": measured(kind.holds), "bleeds": bool(kind.lost_per_wound)}
            for kind in rules.vessels
        ],
        "bitten": [_bitten(game, vessel) for vessel in bitten[:_RECENT_VESSELS]],
        "look_alive": option(game, "Look alive", LookAlive(by=id), cost),
        **vitals(game, one),
    }


def _bitten(game: Game, vessel: Vessel) -> Shown:
    toll = toll_on(game, vessel)
    return {
        "id": vessel.id,
        "name": f"{vessel.kind.name}, {measured(vessel.left)} left",
        "about": f"{game.name(vessel.drinkers[0])}'s" + (f", {toll.phrase}" if toll else ""),
    }


@view(NARRATORS)
def helpings(game: GameWithHistory, path: str) -> Shown | None:
    """For `drinker/again/vessel`, or `drinker/wounds/kind`."""
    by, _, path = path.partition("/")
    wounds, _, which = path.partition("/")
    drinker = game.character(by)
    kind = next((kind for kind in game.rules.feeding.vessels if kind.name == which), None)
    if wounds == "again":
        vessel = game.get(Vessel, which)
    elif kind and _is_small_number(wounds):
        vessel = fresh_vessel(kind, int(wounds))
    else:
        return None

    def helping(amount: Decimal) -> Option:
        toll = toll_on(game, vessel, amount)
        command = (
            Feed(by=by, vessel=vessel.id, blood=amount)
            if vessel.id
            else Feed(by=by, kind=which, wounds=int(wounds), blood=amount)
        )
        return option(game, measured(amount), command, toll.warning if toll else "")

    return {"options": [helping(amount) for amount in _amounts(game, drinker, vessel)]}


def _is_small_number(text: str) -> bool:
    return text.isascii() and text.isdigit() and len(text) <= 2


def _amounts(game: Game, drinker: Character, vessel: Vessel) -> list[Decimal]:
    """The usual few, the most that is safe, the most short of hospital and of death, and all there is."""
    rules, most = game.rules.feeding, most_from(game, drinker, vessel)
    marks = (
        math.floor(vessel.held * rules.safe_share - vessel.lost),
        math.ceil(vessel.held * rules.hospital_share - vessel.lost) - 1,
        math.ceil(vessel.left) - 1,
    )
    whole = {Decimal(amount) for amount in (*_USUAL_AMOUNTS, *marks) if 0 < amount < most}
    return sorted({*whole, most or Decimal(1)})


@view(NARRATORS)
def blood_between(game: GameWithHistory, path: str) -> Shown | None:
    """For `by/other/worth`."""
    by, _, path = path.partition("/")
    other, _, typed = path.partition("/")
    if not _is_small_number(typed) or not int(typed):
        return None
    one, partner, worth = game.character(by), game.character(other), int(typed)
    most = most_to_drink(game, one, partner, worth)
    ghouls = "Makes a ghoul" if one.sheet.is_vampire and partner.sheet.kind is Kind.MORTAL else ""

    def drink(blood: int) -> Option:
        toll = toll_of_drinking(game, partner, blood)
        command = Drink(by=by, victim=other, blood=blood, worth=worth)
        return option(game, f"Drink {blood}", command, toll.warning if toll else "")

    return {
        "drinks": [drink(blood) for blood in sorted({*(n for n in _USUAL_AMOUNTS if n < most), most or 1})],
        "gifts": [
            option(game, f"Give {blood}", GiveBlood(by=by, to=other, blood=blood, worth=worth), ghouls)
            for blood in _USUAL_AMOUNTS
        ],
    }


@view(NARRATORS)
def bonds(game: GameWithHistory, id: str) -> Shown:
    def shown(bond: Bond) -> Shown:
        def setting(label: str, steps: int = 0, known: bool | None = None) -> Option:
            return option(
                game, label, AdjustBond(thrall=bond.thrall, regnant=bond.regnant, steps=steps, known=known)
            )

        return {
            "id": bond.id,
            "thrall": game.name(bond.thrall),
            "regnant": name_of(game, bond.regnant),
            "steps": bond.steps,
            "known": bond.known,
            "weaken": setting("−1", -1),
            "deepen": setting("+1", +1),
            "tell": setting("Thrall's phone shows it", known=not bond.known),
        }

    # An extra who was bound is gone by the next night.
    standing = [bond for bond in game.involving(Bond, id) if game.find(Character, bond.thrall)]
    return {"full": game.rules.feeding.bond_steps, "bonds": [shown(bond) for bond in standing]}
