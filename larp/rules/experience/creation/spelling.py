"""Hints for words that are nearly ones which the rules know. Any word is still accepted."""

import difflib
from collections.abc import Iterable
from dataclasses import dataclass

from larp.rules.core.staff_text import public
from larp.rules.core.words import folded
from larp.rules.experience.market import adjectives, listed_disciplines
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, skill_name
from larp.rules.rulebook.house import HouseRules

_NEAR_ENOUGH = 0.8


@dataclass(frozen=True)
class Hint:
    field: str
    """As `Choices` names it."""
    typed: str
    meant: str

    @property
    def sentence(self) -> str:
        return f"Is “{self.typed}” meant to be {self.meant}?"


def known_words(rules: HouseRules) -> dict[str, list[str]]:
    experience = rules.experience
    lists: dict[str, Iterable[str]] = {
        "clan": experience.clans,
        "abilities": (*rules.skills, rules.defense_skill),
        "disciplines": listed_disciplines(rules),
        "backgrounds": experience.backgrounds,
        "influences": experience.influences,
        **{one.value: adjectives(rules, one) for one in Category},
        **{f"negative_{one}": adjectives(rules, one, negative=True) for one in Category},
    }
    return {name: sorted(set(map(public, words)) - {""}) for name, words in lists.items()}


def spelt(word: str, known: Iterable[str]) -> str:
    """As the list has it, or else with capitals."""
    return next((other for other in known if folded(other) == folded(word)), None) or skill_name(word, word)


def hints(sheet: Sheet, rules: HouseRules) -> list[Hint]:
    written: dict[str, Iterable[str]] = {
        "clan": [sheet.clan],
        **{name: getattr(sheet, name) for name in ("abilities", "disciplines", "backgrounds", "influences")},
        **{one.value: sheet.adjectives.of(one) for one in Category},
        **{f"negative_{one}": sheet.negative_traits.of(one) for one in Category},
    }
    found = []
    for name, words in known_words(rules).items():
        by_key = {folded(word): word for word in words}
        for typed in dict.fromkeys(map(public, written[name])):
            if folded(typed) not in by_key:
                near = difflib.get_close_matches(folded(typed), by_key, n=1, cutoff=_NEAR_ENOUGH)
                found += [Hint(name, typed, by_key[key]) for key in near]
    return found
