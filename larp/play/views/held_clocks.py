"""The dying whose clocks ran out while the laptop slept, and what a narrator may answer."""

from larp.play.history import GameWithHistory
from larp.play.options import legal, option
from larp.play.view import Shown, view
from larp.rules.characters.health import Steady
from larp.rules.characters.held_clocks import SettleHeldClock
from larp.rules.core.actor import NARRATORS
from larp.rules.model.character import Character


@view(NARRATORS, each=Character)
def held_clocks(game: GameWithHistory, id: str) -> Shown | None:
    patient = game.character(id)
    clock = patient.death_clock
    if not (clock and clock.held and game.open_night):
        return None
    return {
        "id": id,
        "name": patient.name,
        "seconds_left": clock.seconds_left,
        "answers": legal(
            option(game, "Still dying", SettleHeldClock(character=id)),
            option(game, "Got care", Steady(character=id)),
            option(game, "Died", SettleHeldClock(character=id, died=True)),
        ),
    }
