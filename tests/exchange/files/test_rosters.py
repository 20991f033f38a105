"""A roster as people really save or type it gives the same sheets as a clean one."""

import csv
import io
import unicodedata
from decimal import Decimal

import msgspec
import pytest

from larp.exchange.rosters.writing import TEMPLATE_FORMATS, template_bytes
from larp.rules.core.staff_text import scrubbed
from larp.rules.model.character import Player
from larp.rules.model.sheet import Sheet
from tests.exchange.files.troupe import CLEAN, ROSTERS

TEXT = CLEAN.decode()
ROWS = list(csv.reader(io.StringIO(TEXT)))


def saved(rows, **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    return text.getvalue()


def one_cell(heading, cell):
    return saved([["Name", heading], ["Ana", cell]])


def test_the_clean_roster(troupe):
    troupe.take(CLEAN)
    assert troupe["Éloïse Marchand"].sheet == Sheet(
        name="Éloïse Marchand",
        clan="Toreador",
        generation=10,
        physical=5,
        social=9,
        mental=6,
        willpower=5,
        conscience=4,
        abilities={"Etiquette": 3, "Leadership": 2, "Defense": 1},
        disciplines={"Auspex": 2, "Presence": 3},
        notes="Harpy. [ST]Informs for the Sheriff.[/ST]",
    )
    assert troupe.xp('Jack "Knuckles" O\'Dwyer') == (Decimal("4.5"), Decimal("4.5"))
    assert (troupe["Marta Ruiz"].sheet.kind, troupe["Marta Ruiz"].sheet.generation) == ("ghoul", None)


SAVED_OTHERWISE = {
    "excel on windows": (ROSTERS / "excel-windows.csv").read_bytes(),
    "typed by hand": (ROSTERS / "typed-by-hand.csv").read_bytes(),
    **{
        name: TEXT.encode(name)
        for name in ("utf-16", "utf-16-le", "utf-16-be", "utf-32", "mac_roman", "cp850")
    },
    "unicode text": saved(ROWS, delimiter="\t").encode("utf-16"),
    "two encodings": CLEAN.replace("Jürgen Weiß".encode(), "Jürgen Weiß".encode("cp1252")),
    "encoded twice": CLEAN.decode("cp1252").encode(),
    "decomposed": unicodedata.normalize("NFD", TEXT),
    "old mac": TEXT.replace("\n", "\r"),
    "dos end": CLEAN + b"\x1a",
    "no last line break": TEXT.rstrip(),
    "bars": saved(ROWS, delimiter="|"),
    "separator line": "sep=;\r\n" + saved(ROWS, delimiter=";"),
    "all quoted and spaced": saved(ROWS, quoting=csv.QUOTE_ALL).replace('","', '" , "'),
    "backslashes": saved(ROWS, quoting=csv.QUOTE_ALL, doublequote=False, escapechar="\\"),
    "quotes left bare": TEXT.replace('"Jack ""Knuckles"" O\'Dwyer"', 'Jack "Knuckles" O\'Dwyer'),
    "markdown": "```\n"
    + "".join(f"| {' | '.join(row)} |\n" for row in [ROWS[0], ["---"] * 17, *ROWS[1:]])
    + "```\n",
    "columns reversed": saved(row[::-1] for row in ROWS),
    "on its side": saved(zip(*ROWS, strict=True)),
    "title and footer": saved(
        [["Roster"], ["Name", "Elysium"], [], *ROWS, [], ["Total", *[""] * 14, "18.5"], ["Updated 3 May"]]
    ),
    "header again": saved([*ROWS[:3], ["Anarchs"], ROWS[0], *ROWS[3:]]),
    "a row twice": saved([*ROWS, ROWS[1]]),
    "two header rows": saved([["Name", "Player", "", "", "", "Traits"], ["", "", *ROWS[0][2:]], *ROWS[1:]]),
    "checkboxes dragged down": saved([*ROWS, [""] * 15 + ["0", ""], [""] * 16 + ["FALSE"]]),
    "last blanks left off": TEXT.replace(",\n", "\n"),
    "invisible marks": TEXT.replace("Marta Ruiz", "\u200bMarta\xa0Ruiz\xa0"),
}


@pytest.mark.parametrize("way", SAVED_OTHERWISE)
def test_however_it_was_saved(troupe, way):
    assert troupe.read(SAVED_OTHERWISE[way]) == troupe.read(CLEAN)


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1252", ["Zoë O’Neil", "Søren", "José Muñoz", "“Ash”", "François", "Þóra"]),
        ("cp1250", ["Łukasz Żółć", "Dvořák"]),
        ("cp1251", ["Пётр Ильич", "Анна"]),
        ("cp1253", ["Αλέξης Παπάς", "Ελένη"]),
        ("cp932", ["山田 太郎", "さくら", "佐藤 花子", "たなか ひろし"]),
        ("cp1252", ["JOSÉ’S GHOUL", "Zoë"]),
        ("mac_roman", ["Renée", "Björn"]),
    ],
)
def test_a_code_page_is_told_by_its_names(troupe, encoding, names):
    assert [sheet.name for sheet, *_ in troupe.read("\n".join(["Name", *names]).encode(encoding))] == names


@pytest.mark.parametrize(
    "name", ["Zoë", "O’Neil", "Åsa", "Ana – Bo", "Auspex ••", "Iñigo", "É", "Léa “Ash” Roy", "Strauß"]
)
def test_one_accent_is_no_reason_to_doubt_windows(troupe, name):
    assert troupe.sheet(f"Name\n{name}\n".encode("cp1252")).name == name


@pytest.mark.parametrize(
    "cell",
    [
        "Brawl 3, Animal Ken 2",
        "brawl x3; ANIMAL KEN X2",
        "Brawl (3)\nAnimal Ken [2]",
        "Brawl: 3 | Animal Ken = 2",
        "Brawl - 3 / Animal Ken – 2",
        "Brawl ●●●○○, Animal Ken ●●○○○",
        "Brawl••• Animal Ken • •",
        "Brawl3,Animal Ken×2,",
        "Brawlx3, Animal Ken (x2).",
        "3 Brawl, 2x Animal Ken",
        "Brawl 3 Animal Ken 2",
        "Brawl 3 and Animal Ken 2",
        "Brawl III, Animal Ken oo",
        "• Brawl 3\n• Animal Ken 2",
        "Brawl 3/5, Animal Ken 2 dots",
        "Brawl, Brawl, Brawl, Animal Ken 2",
        "Brawl (Boxing, Kicks) 3, Animal Ken 2 (Rats)",
        "Ｂｒａｗｌ ３，Animal Ken 2",
    ],
)
def test_ways_to_write_ratings(troupe, cell):
    assert troupe.sheet(one_cell("Abilities", cell)).abilities == {"Brawl": 3, "Animal Ken": 2}


@pytest.mark.parametrize(
    ("heading", "cell", "fields"),
    [
        *(
            ("Gen.", cell, {"generation": 10})
            for cell in ("10th", "10TH Gen", "10.0", "10,0", "tenth", "10.", "10ª", "Gen 10")
        ),
        ("Generation", "—", {"generation": None}),
        ("Physical Traits", "Brawny x2, Quick, Tough (3)", {"physical": 6}),
        ("mental_traits", "●●●●○", {"mental": 4}),
        ("Willpower (perm)", "3/5", {"willpower": 5}),
        ("Type", "Ghoul (NPC)", {"kind": "ghoul", "npc": True}),
        ("Type", "Human", {"kind": "mortal"}),
        ("Clan", "FOLLOWERS OF SET", {"clan": "Followers of Set"}),
        ("Clan", "Ghoul", {"clan": "", "kind": "ghoul"}),
        ("NPC?", "x", {"npc": True}),
        ("Status", "Retired", {"retired": True, "status": {}}),
        ("Status", "Acknowledged, Feared x2", {"status": {"Acknowledged": 1, "Feared": 2}}),
        ("Humanity/Path", "Path of Caine 4", {"path": "Path of Caine", "humanity": 4}),
        ("Conviction", "4", {"conviction": True, "conscience": 4}),
        ("Notes (ST only)", "Spy", {"staff_notes": "Spy", "notes": ""}),
        ("Appearance", "Tall and pale", {"attributes": {}}),
        ("Appearance", "3", {"attributes": {"Appearance": 3}}),
        ("Abilities", "Law 3 [ST]really 5[/ST]", {"abilities": {"Law [ST]really 5[/ST]": 3}}),
        ("Abilities", "Law 3 [ST]a[/ST] [ST]b[/ST]", {"abilities": {"Law [ST]a[/ST] [ST]b[/ST]": 3}}),
        ("Powers", "Auspex 3 [ST]stolen[/ST]", {"disciplines": {"Auspex [ST]stolen[/ST]": 3}}),
        ("Backgrounds", "[ST]Herd 2, Fame 1[/ST]", {"backgrounds": {"[ST]Herd[/ST]": 2, "[ST]Fame[/ST]": 1}}),
        ("Dodge", "2", {"abilities": {"Defense": 2}}),
        ("Potence", "••", {"disciplines": {"Potence": 2}}),
        (
            "Disciplines",
            "Cel 2, obf 1, Obeah 3",
            {"disciplines": {"Celerity": 2, "Obfuscate": 1, "Obeah": 3}},
        ),
        ("Disciplines", "Auspex: Telepathy", {"disciplines": {"Auspex": 4}}),
        (
            "Disciplines",
            "Thaumaturgy (Path of Blood) 3",
            {"disciplines": {"Thaumaturgy": 3}, "paths": {"Path of Blood": 3}},
        ),
        (
            "Abilities",
            "Lore (Kindred) 2, Lore (Garou) 1",
            {"abilities": {"Lore (Kindred)": 2, "Lore (Garou)": 1}},
        ),
        ("Flaws", "Enemy [ST]Bo, Cy[/ST], Lame", {"flaws": ("Enemy [ST]Bo, Cy[/ST]", "Lame")}),
    ],
)
def test_ways_to_fill_a_cell(troupe, heading, cell, fields):
    sheet = troupe.sheet(one_cell(heading, cell))
    assert {name: getattr(sheet, name) for name in fields} == fields


@pytest.mark.parametrize(
    ("cell", "amount"),
    [
        ("4,5", "4.5"),
        ("4½", "4.5"),
        ("12 XP", "12"),
        ("−3", "-3"),
        ("(3)", "-3"),
        ("1 200", "1200"),
        ("1.125", "1.125"),
    ],
)
def test_ways_to_write_xp(troupe, cell, amount):
    assert troupe.read(one_cell("Unspent XP", cell))[0][2] == Decimal(amount)


def test_any_two_figures_of_xp_give_the_third(troupe):
    troupe.take("Name,Total XP,XP spent,XP left\nAna,20,15,\nBo,,15,5\nCy,20,,5\n")
    assert troupe.xp("Ana") == troupe.xp("Bo") == troupe.xp("Cy") == (5, 20)


def test_beside_character_name_is_the_player(troupe):
    troupe.take("Name,Character,E-mail\nSam,Ana,sam@example.org\n")
    player = troupe.table.game.get(Player, troupe["Ana"].player)
    assert (player.name, player.email) == ("Sam", "sam@example.org")


def test_only_a_name_is_required(troupe):
    assert [sheet.name for sheet, *_ in troupe.read("name\nSmith, John\nAna")] == ["Smith, John", "Ana"]


def test_willpower_follows_the_generation_unless_given(troupe):
    assert troupe.sheet("Name,Generation\nAna,8\n").willpower == 6


def test_whatever_is_skipped_is_named(troupe):
    file = "Name,Kind,Phyiscal,Paid?,Notes,Comments\nAna,,7,yes,,owes £5\nGrowler,Werewolf,,,,\nTotal,,7,,,\n"
    preview = troupe.take(file)
    assert [str(note) for note in preview.notes] == [
        "Row 1, column C (Phyiscal): The column “Phyiscal” isn't known, and is skipped. Is it “Physical”?",
        "Row 1, column D (Paid?): The column “Paid?” isn't known, and is skipped.",
        "Row 1, column F (Comments): The column “Comments” isn't known, and is skipped.",
        "Row 3: “Growler” is skipped: “Werewolf” isn't a vampire, a ghoul or a mortal.",
        "Row 4: “Total” isn't a character, and is skipped.",
    ]
    assert troupe["Ana"].sheet.notes == ""


def test_every_problem_is_named_by_row_and_column(troupe):
    file = (
        'Title\n\nName,Physical,Abilities\nAna,lots,\nBo,5,"Brawl 2,\nBrawl 3"\n,5,Brawl 1\nCy,-1,Brawl 2.5\n'
    )
    assert troupe.why_not(file).splitlines() == [
        "Row 4, column B (Physical): “lots” isn't a number.",
        "Row 5, column C (Abilities): Brawl is given as both 2 and 3. Keep one.",
        "Row 6, column A (Name): This character has no name.",
        "Row 7, column B (Physical): Must be 0 to 999.",
        "Row 7, column C (Abilities): “Brawl 2.5” isn't a name with a whole rating, such as “Brawl 3”.",
    ]


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        ("", "empty"),
        ("Name,Clan,Paid?\n", "holds no characters"),
        ("Ana,Brujah\nBo,Ventrue\n", "No column is headed “Name”"),
        (TEXT[: TEXT.index("Firearms 2") + 5], "Row 5 opens a quotation mark"),
        (TEXT[: TEXT.index("ghoul") + 8], "Row 5: The file is cut off"),
        ("Name,Abilities\nAna,Brawl 3, Melee 2\n", "3 cells to the header's 2"),
        ("Name;XP\nAna;1.234\n", "thousands or a fraction"),
        ("Name,Physical\nAna,5\nana,6\n", "Row 3: “ana” is also at row 2"),
        ("Name,Physical,Phys\nAna,5,6\n", "Another column gives physical"),
        ("Name,Physical,Phys\nAna,0,6\n", "Another column gives physical"),
        ("Name,Willpower\nAna,03/05/2024\n", "is a date"),
        ("Name,Clan\nAna,#REF!\n", "the error #REF!"),
        (f"Name\n{'A' * 201}\n", "1 to 200 long"),
        (TEXT.encode("utf-16")[:-1], "cut off"),
        ("Name,Abilities\nAna," + "Law 1;" * 20_000, "limit of 100,000 characters"),
        (b"%PDF-1.7", "a PDF"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1", "old Excel file"),
        (bytes(range(256)) * 4, "isn't text"),
        ("<html><body><table>", "a web page"),
    ],
    ids=lambda value: ascii(value)[:30],
)
def test_a_refusal_names_its_cause(troupe, file, cause):
    assert cause in troupe.why_not(file)


def test_limits(troupe):
    assert "20 MB" in troupe.why_not(b"Name\n" + b"x" * 20 * 2**20)
    for rows in (10_001, 500_000):
        assert "10,000 characters" in troupe.why_not("Name\n" + "".join(f"Ana {n}\n" for n in range(rows)))


@pytest.mark.parametrize("format", TEMPLATE_FORMATS)
def test_the_template_imports_without_a_word(troupe, format):
    preview = troupe.take(template_bytes(format))
    assert not preview.problems and not any(line.flags for line in preview.lines["character"])
    assert troupe["Ada Example"].sheet.carried[0].is_weapon


@pytest.mark.parametrize(
    "cell",
    [
        "Dominate: Command, Mesmerism; Celerity: Alacrity, Swiftness",
        "Dom (Command, Mesmerism), Celerity (Alacrity, Swiftness)",
        "Command, Mesmerism, Alacrity, Swiftness",
        "Dominate 2: Command, Mesmerism, Celerity 2",
    ],
)
def test_powers_listed_by_name_give_their_disciplines_rating(troupe, cell):
    troupe.take(f'Name,Disciplines\nAna,"{cell}"\n')
    sheet = troupe["Ana"].sheet
    assert (sheet.disciplines, sheet.other_powers) == ({"Dominate": 2, "Celerity": 2}, ())


def test_points_are_read_as_the_books_write_them_and_beside_a_secret(troupe):
    troupe.take('Name,Merits,Flaws\nAna,Lucky (3 pt. merit),"Enemy (2, [ST]Bo[/ST])"\n')
    sheet = troupe["Ana"].sheet
    assert (sheet.merit_points, sheet.flaw_points) == ({"Lucky": 3}, {"Enemy": 2})
    assert sheet.flaw_notes == {"Enemy": "[ST]Bo[/ST]"}


def test_a_column_may_hold_several_with_slashes_between(troupe):
    joint = "Name,Nature/Demeanor,Phys / Soc / Ment,Virtues,XP (earned/spent)"
    apart = "Name,Nature,Demeanor,Physical,Social,Mental,Con,SC,Courage,Earned,Spent"
    row = "\nAna,Judge/Rebel,7/5/3,2/4/5,20/12\n"
    assert troupe.read(joint + row) == troupe.read(apart + row.replace("/", ","))


def test_a_joint_cell_that_does_not_divide_is_named_and_skipped(troupe):
    preview = troupe.take(
        "Name,Nature/Demeanor,Virtues,Notes/Secrets\nAna,Judge,good/bad/ugly,spy/thief\nBo,,,\n"
    )
    assert [one.sentence for one in preview.problems] == [
        "The column “Notes/Secrets” isn't known, and is skipped.",
        "“Judge” is skipped, since it doesn't read as “Nature/Demeanor”.",
        "“good/bad/ugly” is skipped, since it doesn't read as “Conscience/Self-Control/Courage”.",
    ]
    assert troupe["Ana"].sheet.nature == ""


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Merits & Flaws", "Merits: Lucky (3), Eat Food; Flaws: Nightmares (1)"),
        ("Merits and flaws", "FLAW: Nightmares (1)\nMerit: Lucky (3)\nMerit: Eat Food"),
        ("Merits/Flaws", "Lucky (3), Eat Food / Nightmares (1)"),
        ("Merit/Flaw", "Lucky (3 pt. merit), Nightmares (1 pt flaw), Eat Food (Merit)"),
    ],
)
def test_merits_and_flaws_may_share_a_column(troupe, heading, cell):
    apart = 'Name,Merits,Flaws\nAna,"Lucky (3), Eat Food",Nightmares (1)\nBo,,\n'
    assert troupe.read(f'Name,{heading}\nAna,"{cell}"\nBo,N/A\n') == troupe.read(apart)


def test_a_merit_is_never_told_from_a_flaw_by_guessing(troupe):
    preview = troupe.take('Name,Merits & Flaws\nAna,"Lucky (3), Shy (flaw)"\n')
    assert [one.sentence for one in preview.problems] == [
        "“Lucky (3)” is skipped. Put “Merits:” or “Flaws:” before it."
    ]
    assert (troupe["Ana"].sheet.merits, troupe["Ana"].sheet.flaws) == ((), ("Shy",))


@pytest.mark.parametrize(
    ("heading", "cell"),
    [
        ("Nature/Demeanor", "[ST]Judge/Spy"),
        ("Nature/Demeanor", "Judge/[ST]Spy[/ST]"),
        ("Nature/Demeanor/Sect", "[ST]Judge/Spy[/ST]"),
        ("Negative traits", "Physical: Lame, [ST]Social: Spy[/ST]"),
        ("Merits & Flaws", "Merits: Lucky, [ST]Flaws: Spy[/ST]"),
        ("Merits & Flaws", "Lucky, [ST]Rich / Spy[/ST] / Shy"),
        ("Flaws", "Enemy ([ST]Bo), Spy[/ST]"),
    ],
)
def test_no_cell_is_divided_within_a_secret(troupe, heading, cell):
    troupe.take(f'Name,{heading}\nAna,"{cell}"\n')
    assert "Spy" not in str(scrubbed(msgspec.to_builtins(troupe["Ana"].sheet)))


@pytest.mark.parametrize(
    ("heading", "typed", "clean"),
    [
        ("Physical", "Brawny x2 Quick Tough", "Brawny x2, Quick, Tough"),
        ("Disciplines", "Auspex (2 basic, 1 int), Celerity (1 Basic)", "Auspex 3, Celerity 1"),
        ("Abilities", "Melee: swords x2", "Melee (swords) 2"),
        ("Clan", "Nos", "Nosferatu"),
        ("Clan", "Malk.", "Malkavian"),
    ],
)
def test_shorthand_gives_what_was_meant(troupe, heading, typed, clean):
    assert troupe.read(f'Name,{heading}\nAna,"{typed}"\n') == troupe.read(f'Name,{heading}\nAna,"{clean}"\n')
