"""Who sees through a veil: Auspex against the Discipline that made it."""

from dataclasses import dataclass
from enum import StrEnum

from larp.rules.characters.virtues import usable_discipline
from larp.rules.core.record import Id
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect


class Sight(StrEnum):
    SEES = "sees"
    IF_FOCUS = "if_focus"
    """In frenzy, and so sees through it only if the hider is the frenzy's focus."""
    CHALLENGE = "challenge"
    FOOLED = "fooled"


@dataclass(frozen=True)
class Sighting:
    onlooker: Character
    rating: int
    sight: Sight


def veils_on(character: Character) -> list[Effect]:
    return [effect for effect in character.effects if effect.modifiers.veil]


def strength_of(game: Game, veil: Effect) -> int:
    """Under another's cloak, it is the cloaker's rating that counts."""
    maker = game.find(Character, veil.origin.user) if veil.origin else None
    return usable_discipline(game, maker, veil.origin.discipline) if maker and veil.origin else 0


def sighting(game: Game, onlooker: Character, veil: Effect) -> Sighting:
    rating, strength = usable_discipline(game, onlooker, game.rules.sight_discipline), strength_of(game, veil)
    if veil.origin and veil.origin.user == onlooker.id:
        return Sighting(onlooker, rating, Sight.SEES)
    if not rating or rating < strength or onlooker.id in veil.missed_by:
        sight = Sight.FOOLED
    elif rating == strength and onlooker.id not in veil.seen_by:
        sight = Sight.CHALLENGE
    else:
        sight = Sight.IF_FOCUS if onlooker.frenzy else Sight.SEES
    return Sighting(onlooker, rating, sight)


def is_hidden_from(game: Game, hider: Character, onlooker: Character) -> bool:
    """Until it is certain that the onlooker sees through everything that hides them."""
    return hider.id != onlooker.id and any(
        not effect.modifiers.veil or sighting(game, onlooker, effect).sight is not Sight.SEES
        for effect in hider.effects
        if effect.modifiers.hidden
    )


def may_name(game: Game, named: Id, to: Id) -> bool:
    """A power turned on a room also falls on whoever hides there, and its user's phone mustn't say so."""
    looking = game.glance()
    hider, onlooker = looking.find(Character, named), looking.find(Character, to)
    return not (hider and onlooker and is_hidden_from(looking, hider, onlooker))
