"""The health track's bands, and who ignores them."""

from enum import StrEnum

from larp.rules.model.character import PAST_THE_PAIN, Character
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulesets.laws_1999.disciplines import Fortitude


class Band(StrEnum):
    HEALTHY = "healthy"
    BRUISED = "bruised"
    WOUNDED = "wounded"
    INCAPACITATED = "incapacitated"


def boxes(rules: HouseRules, sheet: Sheet) -> list[Band]:
    """A track that is written on the sheet already holds Mettle's box."""
    healthy, bruised, wounded = sheet.track or rules.usual_track
    healthy += not sheet.track and Fortitude.METTLE.held_by(sheet)
    track = [Band.HEALTHY] * healthy + [Band.BRUISED] * bruised + [Band.WOUNDED] * wounded
    return track + [Band.INCAPACITATED] * rules.band_is_last_wound


def band_of(rules: HouseRules, character: Character) -> Band:
    """By the track alone: that of the first empty box, or of the last marked one."""
    wounds = character.wounds.total
    if rules.band_is_last_wound and not wounds:
        return Band.HEALTHY
    track, box = boxes(rules, character.sheet), wounds - rules.band_is_last_wound
    return track[box] if box < len(track) else Band.INCAPACITATED


def band_felt(rules: HouseRules, character: Character) -> Band:
    band = band_of(rules, character)
    if band is Band.HEALTHY or character.frenzy or character.has_effect(PAST_THE_PAIN):
        return Band.HEALTHY
    return Band.BRUISED if Fortitude.ENDURANCE.held_by(character.sheet) else band
