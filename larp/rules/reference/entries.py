"""The rulings, and the rows of the chronicle's tables, as short entries."""

import tomllib
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from types import SimpleNamespace

from larp.rules.core.words import listed
from larp.rules.powers.wording import modifiers_in_words, time_in_words
from larp.rules.rulebook.feeding import measured
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.tables import Drug, Fullness, Generation, Hunger, Meets

_POOLS = {
    Fullness.EMPTY: "no blood",
    Fullness.UNDER_HALF: "under half a pool",
    Fullness.NOT_FULL: "less than a full pool",
}
_MEETINGS = {
    Meets.HUMAN: "a human",
    Meets.SMELL: "the smell of blood",
    Meets.BLOOD: "the sight of blood",
    Meets.MUCH_BLOOD: "much blood",
    Meets.TASTE: "the taste of blood",
}


@dataclass(frozen=True)
class Entry:
    topic: str
    title: str
    text: str


def entries(rules: HouseRules) -> Iterator[Entry]:
    switches = {
        name: "on" if value else "off" for name, value in vars(rules).items() if isinstance(value, bool)
    }
    for topic, rulings in _rulings(rules.ruleset).items():
        for title, text in rulings.items():
            yield Entry(topic, title, text.format(r=rules, on=SimpleNamespace(**switches)))
    if "Hunger" not in _rulings(rules.ruleset).get("The Beast", ()):
        yield Entry("The Beast", "Hunger", _hunger(rules))
    yield from (Entry("Traits", one.name, f"{', '.join(one.words)}.") for one in rules.trait_lists)
    vessels = [f"{vessel.name} {measured(vessel.holds)}" for vessel in rules.feeding.vessels]
    yield Entry("Blood", "Vessels", f"Blood held: {', '.join(vessels)}.")
    yield from (Entry("Drugs", drug.name, _drug(drug)) for drug in rules.drugs)
    yield from (
        Entry("Items", item.name, f"{item.figures}. {item.notes}".strip(". ") + ".") for item in rules.armoury
    )
    yield from (
        Entry("Generations", f"Generation {row.generation}", _generation(row)) for row in rules.generations
    )


@cache
def _rulings(book: str) -> dict[str, dict[str, str]]:
    topics: dict[str, dict[str, str]] = {}
    for package in (f"larp.rules.rulesets.{book}", "larp.rules.reference"):
        written = tomllib.loads((files(package) / "rulings.toml").read_text(encoding="utf-8"))
        for topic, rulings in written.items():
            topics[topic] = rulings | topics.get(topic, {})
    return topics


def _hunger(rules: HouseRules) -> str:
    rows = (
        f"{row.difficulty} with {_POOLS[row.pool]}, meeting {listed(_met(row), 'or')}" for row in rules.hunger
    )
    return f"The difficulty is the first that fits: {'; '.join(rows)}. With none there is no test."


def _met(row: Hunger) -> list[str]:
    return [_MEETINGS[meets] for meets in row.meets]


def _drug(drug: Drug) -> str:
    parts = [f"Lasts {time_in_words(drug.minutes) if drug.minutes else 'the night'}"]
    if drug.spread:
        parts.append(f"{listed(f'−{share}' for share in drug.spread)} shared out over the categories")
    return f"{'; '.join([*parts, *modifiers_in_words(drug.modifiers)])}. {drug.note}".strip()


def _generation(row: Generation) -> str:
    figures = {
        "Trait limit": row.trait_limit,
        "blood pool": row.blood_pool,
        "blood a round": row.blood_per_round,
        "starting Willpower": row.starting_willpower,
        "most Willpower": row.most_willpower,
        "most dots": row.most_dots,
    }
    return ", ".join(f"{name} {figure}" for name, figure in figures.items() if figure is not None) + "."
