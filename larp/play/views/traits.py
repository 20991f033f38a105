"""A character's traits one by one. For staff, or for their own player."""

from collections import Counter

from larp.play.view import Shown
from larp.rules.characters.traits import sheet_traits_left, tallied
from larp.rules.core.staff_text import public
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, note_in
from larp.rules.ruleset import ruleset_of


def traits_shown(game: Game, character: Character) -> list[Shown]:
    """Spent and unspent, in a book where they can be lost."""
    if not ruleset_of(game).pools.LOSES_TRAITS:
        return []
    return [_category(game, character, category) for category in Category]


def _category(game: Game, character: Character, category: Category) -> Shown:
    """A row with no name holds those that have no adjective."""
    known = str if game.actor.knows_secrets else public
    held = list(map(known, character.sheet.trait_names(category)))
    left = list(map(known, sheet_traits_left(character, category)))
    return {
        "category": category,
        "rows": [
            {"name": one, "left": left.count(one), "rating": held.count(one)} for one in dict.fromkeys(held)
        ],
        "from_blood": character.boost + character.over_limit if category is Category.PHYSICAL else 0,
        "negatives": list(filter(None, map(known, character.sheet.negative_traits.of(category)))),
    }


def sheet_in_words(game: Game, sheet: Sheet) -> dict[str, list[str]]:
    """The parts of a sheet that are more than a name and a rating, under their headings."""
    known = str if game.actor.knows_secrets else public
    bands = Counter(filter(None, ruleset_of(game).health.bands(game.rules, sheet)))
    track = bands or dict(zip(("healthy", "bruised", "wounded"), sheet.track or (), strict=False))
    parts = {
        **{f"{one.label} traits": tallied(map(known, sheet.trait_names(one))) for one in Category},
        **{f"Negative {one.label}": tallied(map(known, sheet.negative_traits.of(one))) for one in Category},
        "Specialities": [
            f"{known(skill)}: {known(text)}"
            for skill, text in sheet.specialities.items()
            if known(skill) and known(text)
        ],
        "Health track": [f"{band.capitalize()} {boxes}" for band, boxes in track.items()],
        "Status granted by": [
            f"{known(name)}: {who}"
            for name in sheet.status
            if known(name) and (who := known(note_in(sheet.status_notes, name)))
        ],
    }
    return {heading: words for heading, words in parts.items() if words}
