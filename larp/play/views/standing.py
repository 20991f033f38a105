"""Boons and status, for narrators and for each player's own phone."""

import datetime

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.rules.core.actor import NARRATORS, PLAYERS
from larp.rules.core.words import alphabetical
from larp.rules.feeding.bonds import Bond
from larp.rules.game import Game
from larp.rules.standing.boons import Boon
from larp.rules.standing.parties import name_of
from larp.rules.standing.status import StripStatus


def _boon(game: Game, boon: Boon) -> Shown:
    return {
        "id": boon.id,
        "debtor": name_of(game, boon.debtor),
        "creditor": name_of(game, boon.creditor),
        "kind": boon.kind or boon.label,
        "date": boon.date,
        "description": boon.description,
        "former": [name_of(game, party) for party in boon.former_creditors],
        "paid_on": boon.paid_on,
    }


@view(NARRATORS, each=Boon)
def boons(game: GameWithHistory, id: str) -> Shown:
    return _boon(game, game.get(Boon, id))


@view(NARRATORS)
def paid_boons(game: GameWithHistory, _: str) -> Shown:
    paid = sorted(game.finished(Boon), key=lambda boon: boon.paid_on or datetime.date.min, reverse=True)
    # Names are only glanced at, or every drop of blood that a party spent would rebuild the whole list.
    return {"boons": [_boon(game.glance(), boon) for boon in paid]}


@view(NARRATORS)
def customs(game: GameWithHistory, _: str) -> Shown:
    parties = (party for boon in game.all(Boon) for party in (boon.debtor, boon.creditor))
    outsiders = {party.key: party.name or "" for party in parties if not party.character}
    rules = game.rules.standing
    return {
        "boons": rules.boons,
        "status": rules.status,
        "outsiders": sorted(outsiders.values(), key=alphabetical),
    }


@view(NARRATORS)
def standing(game: GameWithHistory, id: str) -> Shown:
    held = sorted(game.character(id).sheet.status.items())
    return {
        "status": [
            {
                "name": name,
                "times": times,
                "strip": option(game, "Strip", StripStatus(character=id, trait=name)),
            }
            for name, times in held
            if times
        ],
        "boons": [_boon(game, boon) for boon in game.involving(Boon, id)],
    }


@view(PLAYERS)
def own_standing(game: GameWithHistory, _: str) -> Shown:
    id = game.actor.id
    open_boons = [boon for boon in game.involving(Boon, id) if not boon.secret]
    held = sorted(game.character(id).sheet.status.items())

    def shown(boon: Boon, *, owes: bool) -> Shown:
        other = name_of(game, boon.creditor if owes else boon.debtor)
        return {"other": other, "kind": boon.label, "date": boon.date, "description": boon.description}

    return {
        "status": [{"name": name, "times": times} for name, times in held if times],
        "owes": [shown(boon, owes=True) for boon in open_boons if boon.debtor.character == id],
        "owed": [shown(boon, owes=False) for boon in open_boons if boon.creditor.character == id],
        "bonds": [
            {
                "regnant": name_of(game, bond.regnant),
                "steps": bond.steps,
                "full": game.rules.feeding.bond_steps,
            }
            for bond in game.involving(Bond, id)
            if bond.known and bond.thrall == id
        ],
    }
