"""Sixty invented characters, as a troupe's spreadsheet would have them."""

import csv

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
]
# The players' names sort first, so that theirs are the first three cards.
LEADS = [
    ["Ana", "Abe", "Brujah", "8th", 13, 6, 5, 6, "Brawl x4, Security 2, Defense 2", "Potence 2, Celerity 1"],
    ["Bo", "Ada", "Toreador", "11th", 6, 9, 6, 4, "Etiquette 3, Defense 2", "Presence 2"],
    ["Cy", "Ali", "Ventrue", "10th", 7, 8, 8, 4, "Leadership 3, Brawl 1", "Dominate 2"],
]
FIRST = ["Marcus", "Éloïse", "Анастасия", "Ξενοφών", "Maximiliana-Theodora", "Nguyễn", "Wren", "Farid"]
LAST = [
    "Hale",
    "Lindqvist",
    "Волкова",
    "O'Dwyer",
    "von Hohenzollern-Sigmaringen",
    "Płońska",
    "Marsh",
    "Reyes",
]
OTHERS = [f"{FIRST[n % 8]} {LAST[n // 8]}" for n in range(57)]
ON_ONE_TABLET, ON_PHONES = OTHERS[30:40], OTHERS[40:50]
"""The ten of each standard brawl. Under the house rules, the first three share 13 extra actions."""
BRAWLING = {*ON_ONE_TABLET, *ON_PHONES}
CELERITY = dict(zip([*ON_ONE_TABLET[:3], *ON_PHONES[:3]], [4, 4, 5] * 2, strict=True))


def write_roster(path, book):
    others = [
        [
            name,
            f"Player {n:02}",
            "Gangrel",
            12,
            9 if name in BRAWLING else 5 + n % 5,
            5,
            5,
            3,
            "Brawl 3, Athletics 1, Defense 3",
            f"Potence 1, Celerity {CELERITY[name]}" if name in CELERITY else "Fortitude 1",
        ]
        for n, name in enumerate(OTHERS)
    ]
    rows = [[str(cell).replace("Defense", book.defence) for cell in row] for row in (*LEADS, *others)]
    with path.open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file, delimiter=";").writerows([COLUMNS, *rows])
    return path
