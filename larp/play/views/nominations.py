"""What a narrator can nominate a character for, and who has nominated them already."""

import math
from decimal import Decimal

from larp.play.history import GameWithHistory
from larp.play.options import option
from larp.play.view import Shown, view
from larp.rules.core.actor import NARRATORS
from larp.rules.core.points import figure
from larp.rules.experience.nominations import Nominate, Nomination, WithdrawNomination, open_awards

_MOST_STEPS = 3


@view(NARRATORS)
def may_be_nominated(game: GameWithHistory, id: str) -> Shown | None:
    return {} if not game.character(id).sheet.npc and open_awards(game) else None


@view(NARRATORS)
def nominations(game: GameWithHistory, id: str) -> Shown:
    awards = open_awards(game)
    occasions = {occasion for occasion, _ in awards}
    return {
        "name": game.name(id),
        "options": [
            option(
                game,
                award.name,
                Nominate(character=id, award=award.name, amount=amount),
                f"{figure(amount)} XP {'tonight' if occasion == game.tonight.id else 'for the story'}",
            )
            for occasion, award in awards
            for amount in _steps(award.most)
        ],
        "made": [
            {
                "id": one.id,
                "award": one.award,
                "amount": figure(one.amount),
                "note": one.note,
                "narrator": one.narrator_name,
                "withdraw": option(game, "Withdraw", WithdrawNomination(nomination=one.id)),
            }
            for one in game.involving(Nomination, id)
            if one.occasion in occasions
        ],
    }


def _steps(most: Decimal) -> list[Decimal]:
    """The first few whole amounts, and the most that the award is worth."""
    return [*map(Decimal, range(1, min(math.ceil(most), _MOST_STEPS + 1))), most] if most else []
