"""What can be done to a vampire who lies helpless."""

from larp.play.options import Option, option
from larp.play.views.calls import options_for
from larp.rules.beast.diablerie import Diablerise, Tempt
from larp.rules.feeding.appetite import left_this_round
from larp.rules.feeding.drinking import Drink
from larp.rules.game import Game
from larp.rules.model.character import Character, State
from larp.rules.ruleset import ruleset_of


def diablerie(game: Game, finder: Character, victim: Character) -> list[Option]:
    helpless = not victim.can_act and victim.state is not State.DEAD
    if not (helpless and finder.sheet.is_vampire and victim.sheet.is_vampire):
        return []
    rules, left = game.rules, left_this_round(game, finder)
    # Only a fight's rounds make it take more than one tap.
    most = victim.blood if left is None else min(victim.blood, int(left))
    drink = Drink(by=finder.id, victim=victim.id, blood=max(1, most))
    tempt = Tempt(by=finder.id, victim=victim.id)
    ways = ruleset_of(game).beast.ways_to_diablerise(game, Diablerise(by=finder.id, victim=victim.id))
    return [
        option(game, "Temptation", tempt, f"If known for an elder: difficulty {rules.temptation_difficulty}"),
        option(game, "Drain", drink, f"{victim.name} has {victim.blood} blood"),
        *options_for(game, ways),
    ]
