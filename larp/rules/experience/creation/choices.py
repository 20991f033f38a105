"""What a player picks in the builder, and the sheet that it makes. They can set nothing else."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Annotated

from larp.rules.core.limits import Between
from larp.rules.experience.creation.spelling import known_words, spelt
from larp.rules.experience.sorcery import among, first_paths
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, Virtue, Words, rating_in, skill_name
from larp.rules.rulebook.experience import GENERATION
from larp.rules.rulebook.generation import limits_of
from larp.rules.rulebook.house import HouseRules

MOST_LETTERS, MOST_TIMES, MOST_DOTS, MOST_STORY = 60, 30, 300, 2_000
Word = Annotated[str, Between(0, MOST_LETTERS)]
Counts = Annotated[Mapping[Word, Annotated[int, Between(0, MOST_TIMES)]], Between(0, 40)]


@dataclass(frozen=True, kw_only=True)
class Choices:
    name: Word = ""
    player: Word = ""
    pronouns: Word = ""
    clan: Word = ""
    nature: Word = ""
    demeanor: Word = ""
    biography: Annotated[str, Between(0, MOST_STORY)] = ""

    physical: Counts = field(default_factory=dict)
    """By adjective. Those under "" have none."""
    social: Counts = field(default_factory=dict)
    mental: Counts = field(default_factory=dict)
    negative_physical: Counts = field(default_factory=dict)
    negative_social: Counts = field(default_factory=dict)
    negative_mental: Counts = field(default_factory=dict)
    abilities: Counts = field(default_factory=dict)
    specialities: Annotated[Mapping[Word, Word], Between(0, 40)] = field(default_factory=dict)
    disciplines: Counts = field(default_factory=dict)
    first_paths: Annotated[Mapping[Word, Word], Between(0, 10)] = field(default_factory=dict)
    """By Discipline."""
    backgrounds: Counts = field(default_factory=dict)
    influences: Counts = field(default_factory=dict)
    added: Counts = field(default_factory=dict)
    """To what each virtue, Willpower and Humanity start at, by the sheet's name for it."""
    merits: Counts = field(default_factory=dict)
    """With their points."""
    flaws: Counts = field(default_factory=dict)

    def __post_init__(self) -> None:
        tables = (table for table in vars(self).values() if isinstance(table, Mapping))
        if sum(times for table in tables for times in table.values() if isinstance(times, int)) > MOST_DOTS:
            raise ValueError(f"A new character can have at most {MOST_DOTS} dots in all.")


def starting_willpower(sheet: Sheet, rules: HouseRules) -> int:
    return limits_of(sheet, rules).starting_willpower


def starting_humanity(sheet: Sheet, rules: HouseRules) -> int:
    return math.ceil((sheet.conscience + sheet.self_control) * rules.creation.humanity_multiple / 2)


def sheet_of(choices: Choices, rules: HouseRules) -> Sheet:
    known = known_words(rules)

    def picked(name: str) -> Counter[str]:
        """Two spellings of one word add up."""
        counts = Counter[str]()
        for word, times in getattr(choices, name).items():
            word = skill_name(word, rules.defense_skill) if name == "abilities" else word
            if word and times:
                counts[spelt(word, [*known.get(name, ()), *counts])] += times
        return counts

    def words(prefix: str) -> Words:
        return Words(**{one.value: tuple(picked(prefix + one).elements()) for one in Category})

    abilities, disciplines, backgrounds = picked("abilities"), picked("disciplines"), picked("backgrounds")
    merits, flaws = picked("merits"), picked("flaws")
    conscience, self_control, courage = (1 + choices.added.get(virtue, 0) for virtue in Virtue)
    sheet = Sheet(
        name=choices.name or "Unnamed",
        pronouns=choices.pronouns,
        clan=spelt(choices.clan, known["clan"]),
        generation=max(1, rules.creation.generation - rating_in(backgrounds, GENERATION)),
        nature=choices.nature,
        demeanor=choices.demeanor,
        biography=choices.biography,
        physical=sum(choices.physical.values()),
        social=sum(choices.social.values()),
        mental=sum(choices.mental.values()),
        adjectives=words(""),
        negative_traits=words("negative_"),
        abilities=dict(abilities),
        specialities={name: text for name, text in choices.specialities.items() if text and abilities[name]},
        disciplines=dict(disciplines),
        paths={
            among(paths, choices.first_paths.get(name, "")) or paths[0]: rating
            for name, rating in disciplines.items()
            if (paths := first_paths(name, rules))
        },
        backgrounds=dict(backgrounds),
        influences=dict(picked("influences")),
        conscience=conscience,
        self_control=self_control,
        courage=courage,
        merits=tuple(merits),
        merit_points=dict(merits),
        flaws=tuple(flaws),
        flaw_points=dict(flaws),
    )
    return replace(
        sheet,
        willpower=starting_willpower(sheet, rules) + choices.added.get("willpower", 0),
        humanity=starting_humanity(sheet, rules) + choices.added.get("humanity", 0),
    )
