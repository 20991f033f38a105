"""One character drinks from another."""

from larp.rules.blood import gain_blood, lose_blood, room_for_blood
from larp.rules.character import Character
from larp.rules.game import Game
from larp.rules.health import suffer
from larp.rules.sheet import Kind


def drink_from(game: Game, drinker: Character, victim: Character, most: int) -> int:
    """As much as the victim has and the drinker's pool holds. Returns how much was taken."""
    drinker, victim = game.character(drinker.id), game.character(victim.id)
    taken = min(most, victim.blood, room_for_blood(game, drinker))
    game.log("fed", f"{drinker.name} takes {taken} blood from {victim.name}.", drinker, victim)
    game.tell("fed", f"{drinker.name} gains {taken} blood.", drinker)
    game.tell("drained", f"{victim.name} loses {taken} blood.", victim)
    gain_blood(game, drinker, taken)
    victim = lose_blood(game, victim, taken)
    if taken and not victim.blood and victim.sheet.kind is Kind.MORTAL:
        suffer(game, victim, dead=True)
    return taken
