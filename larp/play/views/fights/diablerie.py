"""What can be done to a vampire who lies helpless."""

from dataclasses import replace

from larp.play.options import Option, option
from larp.rules.beast.diablerie import Diablerise, Tempt, follows_caine
from larp.rules.feeding.drinking import Drink
from larp.rules.game import Game
from larp.rules.model.character import Character, State


def diablerie(game: Game, finder: Character, victim: Character) -> list[Option]:
    if not finder.sheet.is_vampire or victim.state not in (State.TORPOR, State.STAKED):
        return []
    rules, act = game.rules, Diablerise(by=finder.id, victim=victim.id)
    drink = Drink(by=finder.id, victim=victim.id, blood=rules.feeding_per_round)
    ways = [
        ("Diablerise", act, "For XP, at a cost in Humanity or Path"),
        ("With Amaranth or Bitter Rose", replace(act, rite=True), "No XP. A simple test avoids the loss"),
    ]
    if follows_caine(finder):
        ways.append(("With a Vaulderie partner here", replace(act, vaulderie_partner=True), "Wins ties"))
    tempt = Tempt(by=finder.id, victim=victim.id)
    return [
        option(game, "Temptation", tempt, f"If known for an elder: difficulty {rules.temptation_difficulty}"),
        option(game, "Drain", drink, f"{victim.name} has {victim.blood} blood"),
        *(option(game, *way) for way in ways),
    ]
