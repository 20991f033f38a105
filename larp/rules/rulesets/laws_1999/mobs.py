"""Several who attack one, and how many may."""

from dataclasses import dataclass
from typing import Annotated

from larp.rules.challenge.record import Challenge, Purpose
from larp.rules.characters.turn_order import fight_of, round_key, turns_of_round
from larp.rules.command import Command
from larp.rules.core.limits import Between
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.phones.expected_attack import expected_attack
from larp.rules.rulesets.laws_1999.tally import BOOK, tally_of

_BLOWS = (Purpose.ATTACK, Purpose.GRAPPLE)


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
            attack = expected_attack(game, game.character(id), self.against)
            opened.append(game.change(game.get(Challenge, attack.apply(game)), mob=mob))
        return next((one for one in opened if not one.finished), opened[0]).id
