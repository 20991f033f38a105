"""A large invented troupe, in each format that can be imported."""

import csv
import io
import random

from tests.exchange.files.grapevine import as_binary, as_xml, day, record, vampire
from tests.exchange.files.troupe import workbook

XP_ENTRIES = 30
ADJECTIVES = [
    "Agile",
    "Brawny",
    "Calm",
    "Charming",
    "Clever",
    "Elegant",
    "Enduring",
    "Quick",
    "Shrewd",
    "Tough",
    "Wily",
    "Witty",
]
SKILLS = [
    "Academics",
    "Athletics",
    "Brawl",
    "Defense",
    "Drive",
    "Empathy",
    "Etiquette",
    "Firearms",
    "Law",
    "Melee",
    "Occult",
    "Politics",
]
POWERS = {
    "Auspex": ["Heightened Senses", "Aura Perception", "Spirit's Touch"],
    "Celerity": ["Alacrity", "Swiftness", "Rapidity"],
    "Dominate": ["Command", "Mesmerism", "Forgetful Mind"],
    "Potence": ["Prowess", "Might", "Vigor"],
    "Presence": ["Awe", "Dread Gaze", "Entrancement"],
}
COLUMNS = [
    "Name",
    "Player",
    "Clan",
    "Generation",
    "Physical",
    "Social",
    "Mental",
    "Willpower",
    "Abilities",
    "Disciplines",
    "XP",
    "Notes",
]


def _someone(number, chance):
    """As a Grapevine record, and as a roster's row."""
    name, player = f"Éloïse the {number}th", f"Player {number // 2}"
    clan, generation = chance.choice(["Brujah", "Toreador", "Ventrue"]), chance.randint(8, 13)
    traits = {
        title: [(word, chance.randint(1, 2)) for word in chance.sample(ADJECTIVES, 5)]
        for title in COLUMNS[4:7]
    }
    skills = [(skill, chance.randint(1, 5)) for skill in chance.sample(SKILLS, 10)]
    powers = {title: chance.randint(1, 3) for title in chance.sample(sorted(POWERS), 3)}
    notes = f"Came to the city in {1800 + number}. " * 6 + "[ST]Informs for the Sheriff.[/ST]"
    entries = [
        (day(1 + at % 12, 1 + at % 28), chance.randint(1, 3), 0 if at % 4 < 3 else 3, f"Game {at}")
        for at in range(XP_ENTRIES)
    ]
    lists = traits | {
        "Abilities": skills,
        "Disciplines": [
            (f"{title}: {power}", 3, "basic")
            for title, top in powers.items()
            for power in POWERS[title][:top]
        ],
        "Health Levels": [("Healthy", 2), ("Bruised", 3), ("Wounded", 2), "Incapacitated", "Torpor"],
        "Backgrounds": [("Resources", 2), ("Herd", 1)],
        "Status": ["Acknowledged"],
        "Merits": ["Iron Will"],
        "Equipment": ["Dagger"],
    }
    boons = [("Minor Boon", f"Éloïse the {number + 1}th", True, day(2, 3), "A lift home")]
    texts = {"biography": notes * 3, "notes": notes}
    sheet = vampire(
        name,
        player=player,
        clan=clan,
        generation=generation,
        lists=lists,
        entries=entries,
        boons=boons,
        texts=texts,
    )
    totals = [sum(count for _, count in words) for words in traits.values()]
    rated = [", ".join(f"{title} {rating}" for title, rating in pairs) for pairs in (skills, powers.items())]
    return sheet, [name, player, clan, generation, *totals, 2, *rated, chance.randint(0, 40), notes]


def files_of(size):
    chance = random.Random(size)
    sheets, rows = zip(*(_someone(number, chance) for number in range(size)), strict=True)
    records = [*(record("player", f"Player {number}") for number in range(size // 2)), *sheets]
    text = io.StringIO()
    csv.writer(text).writerows([COLUMNS, *rows])
    return {
        "csv": text.getvalue().encode(),
        "xlsx": workbook(Roster=[COLUMNS, *rows]),
        "grapevine xml": as_xml(records),
        "grapevine binary": as_binary(records, game=True),
    }
