"""The table's words for fields. One that isn't listed here is labelled with its own name."""

from collections.abc import Iterator
from enum import Enum

from larp.exchange.rules_file import hints_of
from larp.rules.model.effects import Modifiers
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet, Words
from larp.rules.night.settings import DescribeChronicle
from larp.rules.rulebook.experience import ExperienceRules, Price
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.outcomes import Outcome
from larp.rules.rulebook.phones import PhoneRules
from larp.rules.rulebook.powers import Power
from larp.rules.rulebook.tables import Drug, Generation, Hunger
from larp.rules.rulebook.tasks import TaskRules

LABELS: dict[type, dict[str, str]] = {
    HouseRules: {
        "skill_retests_per_side": "Skill retests a side",
        "aggressor_cancels_defense": "Attackers may cancel Defense",
        "triple_wins_against_players": "A triple wins against players",
        "outright_multiple": "Outright win multiple",
        "total_cap_multiple": "Cap on totals",
        "off_hand_traits": "Off-hand traits",
        "stack_blood_over_limit": "Stack blood over the limit",
        "arrival_blood": "Blood at the door",
        "feeding_per_round": "Feeding in a round",
        "ghoul_blood_per_round": "A ghoul's blood a round",
        "dying_minutes": "Minutes to die",
        "aggravated_blood": "Blood to heal aggravated",
        "aggravated_willpower": "Willpower to heal aggravated",
        "aggravated_per_night": "Aggravated healed a night",
        "torpor_hours": "Length of torpor",
        "throw_steps": "Steps thrown",
        "armoury": "Items",
        "hunger": "Hunger difficulties",
        "diablerie_generation_xp": "Diablerie XP with a generation",
        "fails_on_elders": "Fail on elders",
        "reaches_frenzy": "Reach those in frenzy",
        "tasks": "Long tasks and dice",
        "creation": "New characters",
        "equal_totals": "A tie on equal totals",
        "defender_shares_ability": "Defenders may use the same ability",
        "retry_minutes": "Minutes before trying again",
        "defense_skill": "The defending ability",
        "trait_lists": "Adjectives",
        "arrival_blood_on_loss": "Blood after a lost throw",
        "willpower_per_game": "Willpower a game",
        "usual_track": "The usual health track",
        "band_is_last_wound": "The band is the last wound's",
        "frenzy_hold_minutes": "Minutes to hold off a frenzy",
    },
    Sheet: {
        "discipline_retests": "Discipline retests",
        "willpower": "Permanent Willpower",
        "blood_per_round": "Blood a round",
        "path": "Path of Enlightenment",
        "carried": "Carried items",
        "track": "Health track",
        "merit_points": "Merits' points",
        "merit_notes": "Merits' notes",
        "flaw_points": "Flaws' points",
        "flaw_notes": "Flaws' notes",
        "status_notes": "Status granted by",
    },
    Words: {"physical": "Physical traits", "social": "Social traits", "mental": "Mental traits"},
    DescribeChronicle: {"wifi_name": "Wi-Fi network", "wifi_password": "Wi-Fi password"},
    TaskRules: {"presets": "Long tasks", "rolls": "Quick rolls"},
    Item: {"harm": "Kind of damage", "pocket": "Pocket-sized"},
    Generation: {"blood_per_round": "Blood a round"},
    Hunger: {"pool": "Blood pool is", "meets": "On meeting"},
    Drug: {"modifiers": "What it changes", "spread": "Shared-out penalties"},
    Power: {
        "other_names": "Older names",
        "effect": "What it does",
        "tabletop": "Tabletop wording",
        "passive": "Always on",
        "social": "Social traits",
        "mental": "Mental traits",
        "extra_costs": "Each extra costs",
        "most_extra": "Most extras",
        "ceiling": "Payment capped by",
        "further": "An extra buys",
        "against": "Defended with",
        "static_at": "Set difficulty",
        "static_at_target": "Difficulty is the target's total",
        "defied_for": "Willpower to defy it",
        "only_on": "Works only on",
        "covert": "Doesn't end hiding",
        "words": "Asks for words",
        "until_fired": "Lasts until fired",
        "reveals": "Tells the narrator",
        "variable_cost": "Paying more buys",
        "variable_pool": "Paid more in",
        "turns": "Turns to activate",
        "retest": "Retest skill",
        "test_optional": "The test is optional",
        "most_targets": "Targets limited by",
        "usable_in_grapple": "Usable in a grapple",
    },
    Outcome: {
        "to": "Happens to",
        "per": "Counts once for each",
        "harm": "Kind of damage",
        "frenzy": "Causes frenzy",
        "modifiers": "Lasting changes",
        "each_turn": "Damage in each later turn",
        "takes_traits": "Physical traits lost",
        "helper_health": "Helper's health",
    },
    Modifiers: {"zeroes": "Makes a total 0", "retest": "Grants a retest", "harm": "Kind of damage"},
    ExperienceRules: {"price_list": "Price list in use", "rise_per_story": "Most rise in a story"},
    Price: {"levels": "Price by level", "times": "Times the rating"},
    PhoneRules: {"slip_seconds": "Seconds to take back a spend", "hanging_seconds": "Seconds until stalled"},
}

# Each heading names the first field under it, so that a new field falls in with its neighbours.
HEADINGS: dict[type, dict[str, str]] = {
    HouseRules: {
        "skill_retests_per_side": "Challenges",
        "stack_blood_over_limit": "Blood and generation",
        "unarmed_damage": "Damage and healing",
        "celerity_extra_actions": "Fights",
        "hunger": "The Beast",
        "fails_on_elders": "Powers",
    },
    Sheet: {
        "name": "Who they are",
        "physical": "Traits and powers",
        "willpower": "Pools, virtues and health",
        "ambidextrous": "Equipment",
        "merits": "Standing and story",
    },
    Power: {
        "name": "The power",
        "blood": "Cost",
        "category": "Challenge",
        "duration": "What it leaves",
        "keywords": "For reference",
    },
    Outcome: {"damage": "At once", "modifiers": "For a time"},
    Modifiers: {
        "physical": "Traits",
        "blows": "In a fight",
        "hidden": "Hiding",
        "self_control": "Mind and blood",
    },
}

# What a list looks like when it is typed in, by the name of its field.
EXAMPLES = {
    "abilities": "Brawl 3, Melee 2",
    "disciplines": "Potence 2, Celerity 1",
    "paths": "Path of Blood 3",
    "merits": "Iron Will, Light Sleeper",
    "backgrounds": "Herd 2, Resources 3",
    "influences": "Police 1",
    "status": "Acknowledged 1",
    "attributes": "Strength 3, Wits 2",
    "adjectives.physical": "Brawny x2, Quick",
    "negative_traits.physical": "Clumsy",
    "specialities": "Brawl: Wrestling",
    "skipped_levels": "Auspex: 2",
    "ritual_levels": "Ward versus Ghouls 1",
    "track": "2, 3, 2",
    "merit_points": "Iron Will 3",
    "merit_notes": "Acute Sense: hearing",
    "flaws": "Prey Exclusion",
    "flaw_points": "Prey Exclusion 1",
    "flaw_notes": "Prey Exclusion: children",
    "status_notes": "Acknowledged: the Prince",
    "torpor_hours": "10: 24",
    "celerity_extra_actions": "3: 2",
}

_CAPITALS = {
    "xp": "XP",
    "npc": "NPC",
    "willpower": "Willpower",
    "humanity": "Humanity",
    "discipline": "Discipline",
}


def label(shape: type, field: str) -> str:
    return LABELS.get(shape, {}).get(field) or _worded(field)


def choice_label(member: Enum) -> str:
    return _worded(str(member.value))


def headed(shape: type) -> Iterator[tuple[str, list[str]]]:
    """The fields of a dataclass in order, under their headings."""
    headings, heading, fields = HEADINGS.get(shape, {}), "", list[str]()
    for field in hints_of(shape):
        if field in headings:
            if fields:
                yield heading, fields
            heading, fields = headings[field], []
        fields.append(field)
    yield heading, fields


def _worded(name: str) -> str:
    words = " ".join(
        _CAPITALS.get(word, word) for word in name.replace("self_control", "Self-Control").split("_")
    )
    return words[:1].upper() + words[1:]
