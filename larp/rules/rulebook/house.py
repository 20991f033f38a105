"""House rules are data: numbers, tables and named switches. Each rule set ships its own in its `data/`."""

import tomllib
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files
from typing import Annotated, Any

import msgspec

from larp.rules.core.limits import Amount, Between, Help, Name, Only, Rating
from larp.rules.core.record import Record
from larp.rules.core.rows import require_once_each
from larp.rules.core.value import with_defaults
from larp.rules.core.words import listed
from larp.rules.model.items import Category, Item
from larp.rules.model.sheet import DEFENSE, DODGE, Sheet
from larp.rules.rulebook.creation import CreationRules
from larp.rules.rulebook.experience import ExperienceRules
from larp.rules.rulebook.feeding import FeedingRules
from larp.rules.rulebook.phones import PhoneRules
from larp.rules.rulebook.powers import Power
from larp.rules.rulebook.standing import StandingRules
from larp.rules.rulebook.tables import (
    Arrival,
    Drug,
    EqualTotals,
    FrenzyDifficulty,
    Generation,
    Hunger,
    TraitList,
)
from larp.rules.rulebook.tasks import TaskRules

DEFAULT_RULESET = "house"
_HOUSE, _LAWS = Only("house"), Only("laws_1999")
_BOOKS = files("larp.rules") / "rulesets"
RULESETS = tuple(sorted(book.name for book in _BOOKS.iterdir() if (book / "data").is_dir()))


@dataclass(frozen=True, kw_only=True)
class HouseRules:
    ruleset: Annotated[Name, Help("The book that is played.")] = DEFAULT_RULESET

    # Challenges
    skill_retests_per_side: Annotated[
        Rating | None,
        _HOUSE,
        Help("Skill retests a side may call, cancelled ones included. Empty is no limit."),
    ] = None
    aggressor_cancels_defense: Annotated[
        bool, _HOUSE, Help("An attacker may cancel a Defense retest with a dot of the attack skill.")
    ] = True
    overbid_after_willpower: Annotated[bool, _HOUSE, Help("An overbid may follow a Willpower retest.")] = True
    triple_wins_against_players: Annotated[
        bool,
        _HOUSE,
        Help("Three times a defender's total wins with no throw, as it does against a difficulty."),
    ] = False
    overbid_multiple: Annotated[Amount, Help("Times the other total that an overbid needs.")] = 2
    outright_multiple: Annotated[Amount, _HOUSE, Help("Times the difficulty that wins with no throw.")] = 3
    total_cap_multiple: Annotated[Amount, Help("No total passes this many times the trait limit.")] = 2
    off_hand_traits: Annotated[Rating, Help("The most that the off hand gives, unless ambidextrous.")] = 1
    might_level: Annotated[Amount, _HOUSE, Help("The Potence that gives Might, the Physical retest.")] = 2
    lose_traits: Annotated[bool, _LAWS, Help("Losing a throw loses the traits that were bid.")] = True
    equal_totals: Annotated[
        EqualTotals, _LAWS, Help("A tie on equal totals is a draw, which costs both, or the defender's win.")
    ] = EqualTotals.DRAW
    defender_shares_ability: Annotated[
        bool, _LAWS, Help("A Social or Mental defender may retest with the challenger's ability.")
    ] = True
    retry_minutes: Annotated[
        Rating, _LAWS, Help("The wait before a failed Social or Mental challenge is tried again.")
    ] = 5
    mob_limit: Annotated[Amount, _LAWS, Help("The most who attack one character in a turn.")] = 5
    lucky_retests: Annotated[Rating, _LAWS, Help("What the Lucky merit gives in a story.")] = 3
    defense_skill: Annotated[Name, _LAWS, Help("What the defending ability is called: Dodge or Defense.")] = (
        DEFENSE
    )
    trait_lists: Annotated[tuple[TraitList, ...], Between(0, 30), _LAWS] = ()
    difficulties: Annotated[tuple[Amount, ...], Between(1, 12), Help("Offered for a static challenge.")]
    most_difficulty_retests: Annotated[
        int, Between(0, 6), _HOUSE, Help("The most that the tablet offers to give a difficulty.")
    ] = 6
    skills: Annotated[Mapping[Name, Category], Help("The category offered with each skill.")]

    # Blood
    stack_blood_over_limit: Annotated[
        bool, _HOUSE, Help("More than one blood may wait above the trait limit at a time.")
    ] = False
    arrival_blood: Annotated[Arrival, Help("A vampire's blood at check-in.")] = Arrival.CARRY_OVER
    nightly_blood_loss: Annotated[Rating, Help("Taken from blood that carries over.")] = 1
    arrival_blood_on_loss: Annotated[Rating, Help("Where it is thrown for, and the throw is lost.")] = 4
    willpower_per_game: Annotated[Rating | None, _LAWS, Help("Gained at check-in. Empty refills it.")] = 1
    feeding_per_round: Annotated[Amount, Help("The most blood that one feeding takes.")] = 3
    mortal_trait_limit: Annotated[Amount, Help("For mortals and ghouls.")] = 10
    mortal_blood: Annotated[Amount, Help("What a mortal holds, and the most vitae a ghoul can.")] = 10
    ghoul_blood_per_round: Amount = 1
    generations: Annotated[tuple[Generation, ...], Between(1, 30)]

    # Damage and healing
    unarmed_damage: Annotated[Rating, Help("Bashing.")] = 1
    most_damage: Annotated[Amount, _HOUSE, Help("The most that one attack deals.")] = 6
    potence_damage: Annotated[
        Mapping[Amount, Rating],
        _HOUSE,
        Help("Damage added to Brawl and Melee, by Potence rating. A rating that isn't listed adds none."),
    ] = field(default_factory=dict)
    fortitude_soak: Annotated[
        Mapping[Amount, Rating],
        _HOUSE,
        Help("Damage taken off an attack, by Fortitude rating. A rating that isn't listed takes off none."),
    ] = field(default_factory=dict)
    usual_track: Annotated[
        tuple[Rating, ...],
        Between(3, 3),
        _LAWS,
        Help("Healthy, Bruised and Wounded boxes, unless a sheet says."),
    ] = (2, 3, 2)
    band_is_last_wound: Annotated[
        bool, _LAWS, Help("The band is that of the last marked box, with one more box for Incapacitated.")
    ] = False
    dying_minutes: Annotated[Amount, _HOUSE, Help("How long a dying mortal lasts without care.")] = 5
    aggravated_blood: Annotated[Amount, Help("Blood to heal one aggravated wound.")] = 5
    aggravated_willpower: Annotated[Rating, Help("Willpower to heal one aggravated wound.")] = 1
    aggravated_per_night: Annotated[Rating, Help("Aggravated wounds that heal in a night.")] = 1
    torpor_hours: Annotated[
        Mapping[Rating, Annotated[int, Between(1, 1_000_000)]],
        _HOUSE,
        Help("Hours of torpor by Humanity. A rating that isn't listed sleeps until staff wake them."),
    ] = field(default_factory=dict)
    staking_tests: Annotated[Amount, Help("Simple tests in a row that a staking takes.")] = 2
    aegis_level: Annotated[Amount, _HOUSE, Help("The Fortitude that gives Aegis, which blocks a stake.")] = 5

    # Fights
    celerity_extra_actions: Annotated[
        Mapping[Amount, Annotated[int, Between(0, 20)]],
        _HOUSE,
        Help("Extra actions by Celerity rating. A rating that isn't listed gives as many as itself."),
    ] = field(default_factory=dict)
    most_steps_lost: Annotated[Rating, Help("The most steps that shots at the legs take away.")] = 2
    grapple_penalty: Annotated[Rating, Help("Physical traits lost for each direct opponent.")] = 2
    bite_damage: Annotated[Rating, Help("Aggravated.")] = 1
    throw_steps: Annotated[Rating, Help("How far a body is thrown, before Potence.")] = 2
    armoury: tuple[Item, ...]
    templates: Annotated[tuple[Sheet, ...], Help("For walk-ins and, marked NPC, for a fight's extras.")]

    # The Beast
    hunger: Annotated[tuple[Hunger, ...], _HOUSE, Help("The first row that fits gives the difficulty.")] = ()
    frenzy_hold_minutes: Annotated[Amount, _LAWS, Help("How long 1 Willpower holds off a frenzy.")] = 10
    drugs: tuple[Drug, ...]
    diablerie_xp: Rating = 1
    diablerie_generation_xp: Annotated[Rating, _HOUSE, Help("In its place, if a generation is gained.")] = 4
    temptation_difficulty: Annotated[
        FrenzyDifficulty, Help("Conscience against diablerising a torpid elder.")
    ] = 2

    # Powers
    fails_on_elders: Annotated[
        tuple[Name, ...], Help("Disciplines that fail on a target of lower generation.")
    ] = ("Dominate",)
    reaches_frenzy: Annotated[
        tuple[Name, ...], Help("Disciplines that can make someone in frenzy defend Socially or Mentally.")
    ] = ("Animalism",)
    sight_discipline: Annotated[Name, Help("The Discipline that sees through hiding and illusions.")] = (
        "Auspex"
    )
    sight_by_challenge: Annotated[
        bool, _LAWS, Help("Any Auspex may throw against any veil, and the higher rating adds the difference.")
    ] = False
    ritual_difficulties: Annotated[
        tuple[Amount, ...], Between(0, 3), _LAWS, Help("For basic, intermediate and advanced rituals.")
    ] = ()
    ritual_minutes: Annotated[Rating, Help("Casting time for each level, unless the ritual says.")] = 5
    powers: tuple[Power, ...]

    feeding: FeedingRules = field(default_factory=FeedingRules)
    standing: StandingRules = field(default_factory=StandingRules)
    tasks: TaskRules = field(default_factory=TaskRules)
    experience: ExperienceRules = field(default_factory=ExperienceRules)
    creation: CreationRules = field(default_factory=CreationRules)
    phones: PhoneRules = field(default_factory=PhoneRules)

    def __post_init__(self) -> None:
        if self.ruleset not in RULESETS:
            raise ValueError(f"ruleset: Must be {listed(RULESETS, 'or')}.")
        if self.defense_skill not in (DEFENSE, DODGE):
            raise ValueError(f"defense_skill: Must be {DODGE} or {DEFENSE}.")
        require_once_each("generations", [f"Generation {row.generation}" for row in self.generations])
        for table in ("armoury", "templates", "drugs"):
            require_once_each(table, [row.name for row in getattr(self, table)])
        require_once_each("powers", [power.key for power in self.powers])


@dataclass(frozen=True, kw_only=True)
class Rulebook(Record):
    """There are two: the chronicle's, and the copy that a night keeps from when it opened."""

    rules: HouseRules


CHRONICLE_RULES = "chronicle"
NIGHT_RULES = "night"


@cache
def shipped_rules(ruleset: str = DEFAULT_RULESET) -> HouseRules:
    """The tests check these against the schema, which would cost every command a tenth of a second."""
    return with_defaults(msgspec.convert(shipped_tables(ruleset), HouseRules, str_keys=True))


def shipped_tables(ruleset: str) -> dict[str, Any]:
    """The tables that every book shares, and then the book's own. Within a section, each key is replaced."""
    tables: dict[str, Any] = {"ruleset": ruleset}
    for folder in (files("larp.rules.rulebook"), _BOOKS / ruleset):
        for file in (folder / "data").iterdir():
            if file.name.endswith(".toml"):
                for name, value in tomllib.loads(file.read_text(encoding="utf-8")).items():
                    tables[name] = tables.get(name, {}) | value if isinstance(value, dict) else value
    return tables
