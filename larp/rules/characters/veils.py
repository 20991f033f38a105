"""Who sees through a veil: Auspex against the Discipline that made it."""

from dataclasses import dataclass
from enum import StrEnum

from larp.rules.characters.virtues import usable_discipline
from larp.rules.core.record import Id
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.effects import Effect

STRANGER = "A stranger"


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


def masks_on(character: Character) -> list[Effect]:
    return [effect for effect in character.effects if effect.modifiers.disguise or effect.face]


def strength_of(game: Game, veil: Effect) -> int:
    """Under another's cloak, it is the cloaker's rating that counts."""
    maker = game.find(Character, veil.origin.user) if veil.origin else None
    return usable_discipline(game, maker, veil.origin.discipline) if maker and veil.origin else 0


def sighting(game: Game, onlooker: Character, veil: Effect) -> Sighting:
    rating, strength = usable_discipline(game, onlooker, game.rules.sight_discipline), strength_of(game, veil)
    if veil.origin and veil.origin.user == onlooker.id:
        return Sighting(onlooker, rating, Sight.SEES)
    always_thrown = game.rules.sight_by_challenge
    if always_thrown and onlooker.id in veil.seen_by:
        sight = Sight.SEES
    elif not rating or (rating < strength and not always_thrown) or onlooker.id in veil.missed_by:
        sight = Sight.FOOLED
    elif (rating == strength or always_thrown) and onlooker.id not in veil.seen_by:
        sight = Sight.CHALLENGE
    else:
        sight = Sight.SEES
    return Sighting(onlooker, rating, Sight.IF_FOCUS if sight is Sight.SEES and onlooker.frenzy else sight)


def _fools(game: Game, effect: Effect, onlooker: Character) -> bool:
    return not effect.modifiers.veil or sighting(game, onlooker, effect).sight is not Sight.SEES


def is_hidden_from(game: Game, hider: Character, onlooker: Character) -> bool:
    """Until it is certain that the onlooker sees through everything that hides them."""
    return hider.id != onlooker.id and any(
        _fools(game, effect, onlooker) for effect in hider.effects if effect.modifiers.hidden
    )


def face_shown(game: Game, wearer: Character, onlooker: Character | None) -> str | None:
    """The name of the mask that fools them, if one does. With no onlooker, any mask does."""
    for mask in reversed(masks_on(wearer)):
        if onlooker is None or (onlooker.id != wearer.id and _fools(game, mask, onlooker)):
            return public(mask.face) or STRANGER
    return None


def name_seen(game: Game, character: Character, onlooker: Character | None) -> str:
    """What a phone calls someone who is there now or, with no onlooker, what the whole room does."""
    return face_shown(game, character, onlooker) or character.name


def may_name(game: Game, named: Id, to: Id) -> bool:
    """A power turned on a room also falls on whoever hides there, and its user's phone mustn't say so."""
    looking = game.glance()
    hider, onlooker = looking.find(Character, named), looking.find(Character, to)
    return not (hider and onlooker and is_hidden_from(looking, hider, onlooker))
