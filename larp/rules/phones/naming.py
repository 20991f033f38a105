"""Whom a player means by a public code or a public name."""

import re

from larp.rules.characters.cards import as_printed
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import alphabetical, folded
from larp.rules.game import Game
from larp.rules.model.character import Character


def named(game: Game, typed: str) -> Character:
    """By code, by whole name, or by some words of a player character's name.

    Whether someone is here, up or even alive is not a rival's to know, so none of that counts. An NPC
    answers only to a whole name, so that guessing at a word finds nobody whom staff have yet to bring on.
    """
    code, words = as_printed(typed), _words(typed)
    everyone = [one for one in game.glance().all(Character) if not one.sheet.retired]
    by_code = [one for one in everyone if one.public_code == code]
    by_name = [one for one in everyone if folded(one.name) == folded(typed)]
    by_words = [one for one in everyone if words and not one.sheet.npc and words <= _words(one.name)]
    found = by_name or by_code or by_words
    if not found:
        raise Refusal("not_found", f"Nobody answers to “{typed}”. Ask for the code on their card.")
    if len(found) > 1:
        raise Refusal("ambiguous", f"More than one answers to “{typed}”. Ask for the code on their card.")
    return found[0]


def _words(name: str) -> set[str]:
    """Nobody finds an accent on a phone's keyboard in the dark."""
    return set(re.findall(r"\w+", alphabetical(name)))
