"""A character sheet: what stays the same from night to night."""

import re
import string
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import lru_cache
from typing import Annotated

from larp.rules.core.limits import Between, Help, Name, Prose, Rating
from larp.rules.core.staff_text import public
from larp.rules.core.words import folded
from larp.rules.model.items import Category, Item

DEFENSE = "Defense"
DODGE = "Dodge"
BRAWL = "Brawl"
ATHLETICS = "Athletics"
FIREARMS = "Firearms"

_MARKER = re.compile(r"\[/?ST\]", re.IGNORECASE)

Ratings = Mapping[Name, Rating]
Notes = Mapping[Name, str]
Level = Annotated[int, Between(1, 9)]


class Kind(StrEnum):
    VAMPIRE = "vampire"
    GHOUL = "ghoul"
    MORTAL = "mortal"


class Virtue(StrEnum):
    CONSCIENCE = "conscience"
    SELF_CONTROL = "self_control"
    COURAGE = "courage"


@dataclass(frozen=True, kw_only=True)
class Words:
    """A list for each category. A word may repeat."""

    physical: tuple[Name, ...] = ()
    social: tuple[Name, ...] = ()
    mental: tuple[Name, ...] = ()

    def of(self, category: Category) -> tuple[str, ...]:
        words: tuple[str, ...] = getattr(self, category)
        return words


@dataclass(frozen=True, kw_only=True)
class Sheet:
    """Real sheets break the generation table. They are kept as they are, and `generation.flags` says how."""

    name: Name
    pronouns: str = ""
    kind: Kind = Kind.VAMPIRE
    npc: bool = False
    retired: bool = False
    clan: str = ""
    generation: Rating | None = None
    sect: str = ""
    sire: str = ""
    title: str = ""
    nature: str = ""
    demeanor: str = ""

    physical: Rating = 5
    social: Rating = 5
    mental: Rating = 5
    adjectives: Annotated[Words, Help("The traits' names. Any that aren't named are still counted.")] = (
        Words()
    )
    negative_traits: Annotated[Words, Help("They lower no rating, and are secret until called.")] = Words()
    abilities: Ratings = field(default_factory=dict)
    specialities: Annotated[Mapping[Name, Name], Help("By ability.")] = field(default_factory=dict)
    disciplines: Ratings = field(default_factory=dict)
    paths: Annotated[Ratings, Help("Paths of Thaumaturgy and Necromancy, the first one first.")] = field(
        default_factory=dict
    )
    skipped_levels: Annotated[
        Mapping[Name, tuple[Level, ...]], Help("Levels of a Discipline or path that were never learned.")
    ] = field(default_factory=dict)
    rituals: tuple[Name, ...] = ()
    ritual_levels: Annotated[Ratings, Help("By ritual, for one that the table of powers doesn't list.")] = (
        field(default_factory=dict)
    )
    other_powers: Annotated[tuple[Name, ...], Help("Kept as text; the console applies none.")] = ()
    discipline_retests: Annotated[tuple[Category, ...], Help("Besides Might, which Potence gives.")] = ()

    willpower: Rating = 2
    blood_pool: Annotated[Rating | None, Help("Empty follows the generation table.")] = None
    blood_per_round: Annotated[Rating | None, Help("Empty follows the generation table.")] = None
    conscience: Rating = 3
    self_control: Rating = 3
    courage: Rating = 3
    conviction: Annotated[bool, Help("Conviction stands in for Conscience.")] = False
    instinct: Annotated[bool, Help("Instinct stands in for Self-Control.")] = False
    humanity: Annotated[Rating, Help("Humanity, or the rating in a Path.")] = 7
    path: Annotated[str, Help("A Path of Enlightenment. Empty means Humanity.")] = ""
    health_levels: Annotated[int, Between(1, 99)] = 7
    track: Annotated[
        tuple[Annotated[int, Between(0, 33)], ...] | None,
        Between(3, 3),
        Help("Healthy, Bruised and Wounded boxes, for a book that has bands. Empty is the usual track."),
    ] = None
    steps: Rating = 3
    fangs: Annotated[bool, Help("Vampires have them anyway.")] = False

    ambidextrous: bool = False
    main_hand: Item | None = None
    off_hand: Item | None = None
    carried: tuple[Item, ...] = ()

    merits: tuple[Name, ...] = ()
    merit_points: Annotated[Ratings, Help("By merit.")] = field(default_factory=dict)
    merit_notes: Annotated[Notes, Help("By merit.")] = field(default_factory=dict)
    flaws: tuple[Name, ...] = ()
    flaw_points: Annotated[Ratings, Help("By flaw.")] = field(default_factory=dict)
    flaw_notes: Annotated[Notes, Help("By flaw, such as whom a Prey Exclusion spares.")] = field(
        default_factory=dict
    )
    derangements: tuple[Name, ...] = ()
    backgrounds: Ratings = field(default_factory=dict)
    influences: Ratings = field(default_factory=dict)
    status: Ratings = field(default_factory=dict)
    status_notes: Annotated[Notes, Help("Who granted each status.")] = field(default_factory=dict)
    attributes: Annotated[Ratings, Help("The nine tabletop Attributes. They serve dice only.")] = field(
        default_factory=dict
    )
    diableries: Annotated[Rating, Help("The diablerist's mark, which only staff see.")] = 0
    biography: Annotated[Prose, Help("The player sees it, except anything between [ST] and [/ST].")] = ""
    notes: Annotated[Prose, Help("The player sees these, except anything between [ST] and [/ST].")] = ""
    staff_notes: Prose = ""

    @property
    def public_name(self) -> str:
        return public(self.name) or "A stranger"

    @property
    def is_vampire(self) -> bool:
        return self.kind is Kind.VAMPIRE

    @property
    def belongings(self) -> list[Item]:
        """What is in hand, and then the rest."""
        return [*filter(None, (self.main_hand, self.off_hand)), *self.carried]

    def traits(self, category: Category) -> int:
        return int(getattr(self, category))

    def trait_names(self, category: Category) -> tuple[str, ...]:
        """One for each trait, and "" for one that has no adjective."""
        rating = self.traits(category)
        return (self.adjectives.of(category) + ("",) * rating)[:rating]

    def virtue(self, virtue: Virtue) -> int:
        return int(getattr(self, virtue))

    def virtue_name(self, virtue: Virtue) -> str:
        if virtue is Virtue.CONSCIENCE:
            return "Conviction" if self.conviction else "Conscience"
        if virtue is Virtue.SELF_CONTROL:
            return "Instinct" if self.instinct else "Self-Control"
        return "Courage"

    def ability(self, skill: str) -> int:
        name = skill_name(skill)
        return rating_in(self.abilities, name) or (rating_in(self.abilities, DODGE) if name == DEFENSE else 0)

    def discipline(self, name: str) -> int:
        return rating_in(self.disciplines, name)

    def skips(self, discipline: str, level: int) -> bool:
        """Whether that level of a Discipline or path was never learned, though a higher one was."""
        wanted = match_key(discipline)
        return any(level in gaps and match_key(name) == wanted for name, gaps in self.skipped_levels.items())

    @property
    def merits_in_full(self) -> tuple[str, ...]:
        return tuple(in_full(name, self.merit_points, self.merit_notes) for name in self.merits)

    @property
    def flaws_in_full(self) -> tuple[str, ...]:
        return tuple(in_full(name, self.flaw_points, self.flaw_notes) for name in self.flaws)

    def tidied(self, defense: str = DEFENSE) -> "Sheet":
        """The same sheet with each ability spelt one way. Of two spellings, the higher rating stands."""
        abilities: dict[str, int] = {}
        spellings: dict[str, str] = {}
        for written, rating in self.abilities.items():
            name = spellings.setdefault(folded(skill_name(written)), skill_name(written, defense))
            abilities[name] = max(rating, abilities.get(name, 0))
        specialities = {skill_name(name, defense): text for name, text in self.specialities.items()}
        return replace(self, abilities=abilities, specialities=specialities)


def rating_in(ratings: Ratings, name: str) -> int:
    """A rating by name, whatever its case and whatever staff have noted beside it. 0 if there is none."""
    if name in ratings:
        return ratings[name]
    wanted = match_key(name)
    return next((rating for other, rating in ratings.items() if match_key(other) == wanted), 0)


def note_in(notes: Notes, name: str) -> str:
    """A note by name, found as `rating_in` finds a rating."""
    wanted = match_key(name)
    return notes.get(name) or next((note for other, note in notes.items() if match_key(other) == wanted), "")


def unmarked(text: str) -> str:
    """With its staff-only text left in, and only the markers taken out."""
    return _MARKER.sub("", text)


def in_full(name: str, points: Ratings, notes: Notes) -> str:
    """Such as "Prey Exclusion (1, children)". What belongs to a staff-only name is staff-only too."""
    details = ", ".join(filter(None, (str(rating_in(points, name) or ""), note_in(notes, name))))
    if not details:
        return name
    if public(name) and public(details):
        return f"{name} ({details})"
    return f"{name} [ST]({unmarked(details)})[/ST]"


@lru_cache(maxsize=4096)
def match_key(name: str) -> str:
    return folded(public(name) or name)


@lru_cache(maxsize=4096)
def skill_name(written: str, defense: str = DEFENSE) -> str:
    """`skill_name("animal ken")` is "Animal Ken", and Dodge and Defense are one skill, called `defense`."""
    name = " ".join(written.split())
    if name.lower() in ("dodge", "defence", "defense"):
        return defense
    return string.capwords(name) if name.islower() or name.isupper() else name


def same_skill(one: str, other: str) -> bool:
    return one == other or match_key(skill_name(one)) == match_key(skill_name(other))
