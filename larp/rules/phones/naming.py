"""Whom a player means by a public code or a public name."""

import re

from larp.rules.characters.cards import as_printed
from larp.rules.characters.presence import is_here
from larp.rules.characters.veils import face_shown
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import alphabetical, folded
from larp.rules.game import Game
from larp.rules.model.character import Character


def named(game: Game, typed: str, by: Id | None = None) -> Character:
    """By code, by whole name, or by some words of a player character's name.

    Whether someone is here, up or even alive is not a rival's to know, so none of that counts. An NPC
    answers only to a whole name, so that guessing at a word finds nobody whom staff have yet to bring on.
    Someone whose mask fools the asker answers to its name, and not to their own.
    """
    code, words = as_printed(typed), _words(typed)
    looking = game.glance()
    asker = looking.find(Character, by)
    everyone = [one for one in looking.all(Character) if not one.sheet.retired]
    faces = {one.id: face for one in everyone if asker and (face := face_shown(looking, one, asker))}
    near = {one.id for one in everyone if asker and one.scene == asker.scene and is_here(looking, one)}
    names = {one.id: faces.get(one.id, one.name) for one in everyone if one.id in near or one.id not in faces}
    by_code = [one for one in everyone if one.public_code == code]
    by_name = [one for one in everyone if one.id in names and folded(names[one.id]) == folded(typed)]
    by_words = [
        one for one in everyone if words and not one.sheet.npc and words <= _words(names.get(one.id, ""))
    ]
    found = by_name or by_code or by_words
    if any(one.id in faces for one in found):
        # Whoever has lent the mask their face is somewhere else.
        found = [one for one in found if one.id in near] or found
    if not found:
        raise Refusal("not_found", f"Nobody answers to “{typed}”. Ask for the code on their card.")
    if len(found) > 1:
        raise Refusal("ambiguous", f"More than one answers to “{typed}”. Ask for the code on their card.")
    return found[0]


def _words(name: str) -> set[str]:
    """Nobody finds an accent on a phone's keyboard in the dark."""
    return set(re.findall(r"\w+", alphabetical(name)))
