"""In mid-chronicle an import loses nothing that was typed, earned or bought here, and doubles nobody."""

import random
from dataclasses import replace

import pytest

from larp.exchange.characters.export import FORMATS
from larp.rules.characters.cards import Card
from larp.rules.characters.roster import EditCharacter
from larp.rules.model.character import Player
from larp.rules.upkeep.doubles import MergeCharacters
from tests.exchange.files.grapevine import as_xml, day, vampire
from tests.exchange.files.troupe import CASES
from tests.table import ORGANISER

FIRST, CORRECTED = ((CASES / f"roster-{name}.csv").read_bytes() for name in ("first", "corrected"))


def players(troupe):
    return sorted(one.name for one in troupe.table.game.all(Player))


def names(troupe):
    return [sheet.name + " (retired)" * sheet.retired for sheet, *_ in troupe.everyone()]


def answering(troupe, file, answer):
    ((_, question),) = troupe.preview(file).questions
    return troupe.take(file, answers={question.key: answer})


def test_the_corrected_roster(troupe):
    first = troupe.take(FIRST)
    assert first.summary == "5 characters (5 new) and 4 players (4 new)" and len(players(troupe)) == 4
    card = troupe.table.game.get(Card, troupe["Marcus Hael"].id)
    troupe.award("Marcus Hael", 4)
    troupe.award("Viktor Kross", 1)
    troupe.buy("Viktor Kross", "Brawl")
    troupe.edit("Old Tom", sire="Mother Rat")
    preview = troupe.take(CORRECTED)
    assert troupe.xp("Marcus Hale") == (14, 14)
    assert troupe.table.game.get(Card, troupe["Marcus Hale"].id) == card
    assert len(names(troupe)) == 5 and players(troupe) == ["Ann Lee", "Bob Smith", "Cy Ng", "Dee Ray"]
    assert (troupe["Viktor Kross"].sheet.abilities["Brawl"], troupe.xp("Viktor Kross")) == (3, (9, 13))
    assert (troupe["Old Tom"].sheet.sire, troupe["Marcus Hale"].sheet.sire) == ("Mother Rat", "Oswin Dray")
    assert [line.name for line, _ in preview.questions] == ["Marcus Hale", "Viktor Kross", "Bob Smith"]
    assert troupe.preview(CORRECTED).command is None
    before = troupe.everyone()
    troupe.take(FIRST)
    assert troupe.everyone() == before


@pytest.mark.parametrize(
    ("answer", "cast"),
    [
        ("same", ["Marcus Hale"]),
        ("new", ["Marcus Hael (retired)", "Marcus Hale"]),
        ("both", ["Marcus Hael", "Marcus Hale"]),
    ],
)
def test_a_doubtful_row_is_the_same_or_new_or_both_are_kept(troupe, answer, cast):
    troupe.take("Name,Player\nMarcus Hael,Ann\n")
    preview = answering(troupe, "Name,Player\nMarcus Hale,Ann\n", answer)
    assert (names(troupe), preview.missing) == (cast, ["Marcus Hael"] * (answer == "both"))


def test_only_a_near_name_with_the_same_player_is_taken_for_the_same(troupe):
    troupe.take("Name,Player\nGuard 1,Ann\nMarcus Hael,Bob\nOld Tom,Cy\n")
    preview = troupe.take("Name,Player\nGuard 2,Ann\nMarcus Hale,Dee\nYoung Vera,Cy\n")
    assert [question.answer for _, question in preview.questions] == ["both"] * 3
    assert preview.missing == ["Guard 1", "Marcus Hael", "Old Tom"]


def test_an_npcs_mended_name_is_the_same_if_the_rest_of_the_row_is(troupe):
    troupe.take(as_xml([vampire("Mother Craek", npc="yes")]))
    troupe.take(as_xml([vampire("Mother Crake", npc="yes")]))
    assert names(troupe) == ["Mother Crake"]


def test_a_player_renamed_here_is_not_doubled(troupe):
    troupe.take("Name,Player\nAna,Bob Smyth\n")
    troupe.table.do("save_player", ORGANISER, player=troupe["Ana"].player, name="Robert")
    troupe.take("Name,Player\nAna,Bob Smyth\nBo,Bob Smyth\n")
    assert players(troupe) == ["Robert"]


def test_grapevine_and_a_roster_do_not_undo_each_other(troupe):
    gex, roster = as_xml([vampire("Ana", npc="yes", sire="Anton")]), "Name,Player,NPC,Sire\nAna,Sam,no,\n"
    for file in (gex, roster, gex, roster):
        troupe.take(file)
    ((sheet, player, *_),) = troupe.everyone()
    assert (sheet.npc, player, sheet.sire, troupe.preview(gex).command) == (False, "Sam", "Anton", None)


def test_grapevine_with_no_xp_takes_none_away(troupe):
    troupe.take("Name,XP\nAna,10\n")
    troupe.take(as_xml([vampire("Ana")]))
    assert troupe.xp("Ana") == (10, 10)


def test_one_who_was_merged_into_another_does_not_come_back(troupe):
    file = "Name,Player\nMarcus Hael,Ann\nMarcus Hale,Ann\n"
    troupe.take(file)
    kept, double = troupe["Marcus Hale"].id, troupe["Marcus Hael"].id
    troupe.table.do(MergeCharacters(character=kept, double=double), ORGANISER)
    for again in (file, "Name,Player\nMarcus Hael,Ann\n"):
        troupe.take(again)
        assert names(troupe) == ["Marcus Hale"]


def test_a_cell_that_is_emptied_is_taken_but_a_blank_in_a_new_column_is_not(troupe):
    troupe.take("Name,Clan,Title\nAna,Brujah,Harpy\n")
    troupe.edit("Ana", sire="Anton", retired=True, merits=("Luck",), generation=9)
    troupe.take("Name,Clan,Title,Sire,Retired,Merits\nAna,Brujah,,,,\n")
    troupe.take("Name,Gen\nAna,\n")
    sheet = troupe["Ana"].sheet
    assert sheet.title == ""
    assert sheet.sire == "Anton"
    assert sheet.retired
    assert sheet.merits == ("Luck",)
    assert sheet.generation == 9


def test_a_weapon_that_was_readied_is_not_doubled(troupe):
    troupe.take(as_xml([vampire("Ana", lists={"Equipment": ["Sword"]})]))
    troupe.table.open_night()
    troupe.table.do("check_in", character=troupe["Ana"].id)
    troupe.table.do("ready", by=troupe["Ana"].id, item="Sword")
    for file in (as_xml([vampire("Ana", lists={"Equipment": ["Sword", "Lamp"]})]), "Name,Items\nAna,Sword\n"):
        troupe.take(file)
        sheet = troupe["Ana"].sheet
        assert (sheet.main_hand.name, [item.name for item in sheet.carried]) == ("Sword", ["Lamp"])


@pytest.mark.parametrize("format", FORMATS)
def test_our_own_earlier_export_undoes_nothing(troupe, format):
    troupe.table.add("Ana", abilities={"Brawl": 2}, sire="Anton")
    troupe.award("Ana", 10)
    exported = troupe.export(format)
    purchase = troupe.buy("Ana", "Brawl")
    troupe.edit("Ana", name="Anastasia", sire="Mother Rat", merits=("Luck",))
    before = troupe.everyone()
    troupe.take(exported)
    assert troupe.everyone() == before
    troupe.table.do("refund_purchase", ORGANISER, purchase=purchase, reason="A slip")
    assert troupe.xp("Anastasia") == (10, 10)


def test_our_own_export_has_no_short_forms(troupe):
    troupe.take("Name\nAna\n")
    troupe.edit("Ana", clan="Nos")
    assert troupe.preview(troupe.export("csv")).problems == []
    troupe.take(troupe.export("csv"), overwrite=True)
    assert troupe["Ana"].sheet.clan == "Nos"


def test_what_was_edited_in_an_earlier_export_is_taken(troupe):
    troupe.take("Name,Sire,Title,Abilities,XP\nAna,Anton,Harpy,Brawl 2,10\n")
    exported = troupe.export("csv")
    troupe.buy("Ana", "Brawl")
    troupe.edit("Ana", sire="Mother Rat")
    troupe.take(exported.replace(b"Harpy", b"Keeper"))
    sheet = troupe["Ana"].sheet
    assert sheet.title == "Keeper"
    assert sheet.sire == "Mother Rat"
    assert sheet.abilities == {"Brawl": 3}
    assert troupe.xp("Ana") == (6, 10)


@pytest.mark.parametrize(
    ("brawl", "xp", "totals", "reading", "other"),
    [
        (2, 13, (9, 13), "out of date", "13"),
        (2, 12, (11, 15), "lacks a purchase", "12"),
        (3, 6, (9, 13), "risen by less than the 3 XP", "6"),
        (3, 11, (11, 15), "taken to include", "14"),
    ],
)
def test_the_preview_says_how_xp_is_read_and_offers_the_other_way(troupe, brawl, xp, totals, reading, other):
    troupe.take("Name,Abilities,XP\nAna,Brawl 2,10\n")
    troupe.award("Ana", 3)
    troupe.buy("Ana", "Brawl")
    file = f"Name,Abilities,XP\nAna,Brawl {brawl},{xp}\n"
    ((_, question),) = troupe.preview(file).questions
    assert reading in question.sentence and other in question.options
    (line,) = troupe.preview(file, answers={question.key: other}).lines["character"]
    assert line.changed[0].file == other
    troupe.take(file)
    assert troupe.xp("Ana") == totals and troupe.preview(file).command is None


def test_a_purchase_that_is_typed_into_grapevine_too_is_paid_once(troupe):
    entries = [(day(1, 6), 10, 0, "Start")]
    troupe.take(as_xml([vampire("Ana", lists={"Abilities": [("Brawl", 2)]}, entries=entries)]))
    troupe.buy("Ana", "Brawl")
    entries.append((day(2, 3), 4, 3, "Brawl"))
    for totals in ((7, 11), (8, 12)):
        entries.append((day(3, len(entries)), 1, 0, "Downtime"))
        troupe.take(as_xml([vampire("Ana", lists={"Abilities": [("Brawl", 3)]}, entries=entries)]))
        assert troupe.xp("Ana") == totals


def test_xp_raised_in_an_earlier_export_keeps_the_awards_made_since(troupe):
    troupe.take("Name,XP\nAna,10\n")
    exported = troupe.export("csv")
    troupe.award("Ana", 5)
    troupe.take(exported.replace(b",10,10,", b",12,12,"))
    assert troupe.xp("Ana") == (17, 17)


def test_a_first_file_does_not_make_a_dot_free(troupe):
    troupe.table.add("Ana", abilities={"Brawl": 2})
    troupe.award("Ana", 10)
    troupe.buy("Ana", "Brawl")
    troupe.take("Name,Abilities,XP\nAna,Brawl 2,12\n")
    assert (troupe["Ana"].sheet.abilities, troupe.xp("Ana")) == ({"Brawl": 3}, (8, 12))


class Chronicle:
    """Two characters, a spreadsheet that someone keeps beside the console, and what must be true of both."""

    SKILLS = ("Brawl", "Melee", "Occult")

    def __init__(self, troupe, chance):
        self.troupe, self.chance = troupe, chance
        self.rows = [
            {"name": name, "player": player, "xp": 100, "sire": "", "dots": dict.fromkeys(self.SKILLS, 1)}
            for name, player in (("Marcus Hael", "Ann"), ("Viktor Kross", "Bob"))
        ]
        troupe.take(self.roster())
        self.ids = [troupe[row["name"]].id for row in self.rows]
        self.dots = [dict(row["dots"]) for row in self.rows]
        self.forms, self.exports, self.spent = [], [], [0, 0]

    def roster(self):
        lines = (
            f"{row['name']},{row['player']},{row['xp']},{row['sire']},"
            + "; ".join(f"{name} {dots}" for name, dots in row["dots"].items())
            for row in self.rows
        )
        return "\n".join(["Name,Player,XP,Sire,Abilities", *lines, ""])

    def twice(self, file):
        self.troupe.take(file)
        assert self.troupe.preview(file).command is None

    def award(self, at):
        self.troupe.award(self.troupe.table[self.ids[at]].name, self.chance.randint(1, 3))

    def buy(self, at):
        table, skill = self.troupe.table, self.chance.choice(self.SKILLS)
        before = table[self.ids[at]].xp_unspent
        self.troupe.buy(table[self.ids[at]].name, skill)
        self.dots[at][skill] += 1
        self.spent[at] += before - table[self.ids[at]].xp_unspent

    def open_form(self, at):
        self.forms.append((self.ids[at], self.troupe.table[self.ids[at]].sheet))

    def save_form(self, _):
        if self.forms:
            id, was = self.forms.pop(0)
            sheet = replace(was, abilities={**was.abilities, "Law": self.chance.randint(1, 5)})
            self.troupe.table.do(EditCharacter(character=id, sheet=sheet, was=was), ORGANISER)

    def export(self, _):
        self.exports.append(self.troupe.export(self.chance.choice(FORMATS)))

    def import_an_export(self, _):
        if self.exports:
            before = self.troupe.everyone()
            self.twice(self.chance.choice(self.exports))
            assert self.troupe.everyone() == before

    def import_the_roster(self, at):
        row, change = self.rows[at], self.chance.choice(["name", "xp", "sire", None])
        if change:
            row[change] += {"name": "e", "xp": self.chance.randint(1, 3), "sire": "x"}[change]
        self.twice(self.roster())
        assert self.troupe.table[self.ids[at]].sheet.sire == row["sire"]

    def check(self):
        assert len(self.troupe.everyone()) == len(players(self.troupe)) == 2
        for id, dots, spent in zip(self.ids, self.dots, self.spent, strict=True):
            one = self.troupe.table[id]
            assert {skill: one.sheet.ability(skill) for skill in dots} == dots
            assert one.xp_earned - one.xp_unspent == spent


@pytest.mark.parametrize("seed", range(6))
def test_no_paid_dot_is_lost_or_free_and_nobody_is_doubled(troupe, seed):
    chance = random.Random(seed)
    chronicle = Chronicle(troupe, chance)
    steps = ["award", "buy", "open_form", "save_form", "export", "import_an_export", "import_the_roster"]
    for _ in range(35):
        getattr(chronicle, chance.choice(steps))(chance.randrange(2))
        chronicle.check()


def test_an_edit_that_only_restores_a_past_sheet_is_shown_and_can_be_insisted_on(troupe):
    troupe.table.add("Ana", sire="Anton")
    troupe.edit("Ana", sire="Mother Rat")
    edited = troupe.export("csv").replace(b"Mother Rat", b"Anton")
    (line,) = troupe.take(edited).lines["character"]
    assert [(one.here, one.file) for one in line.kept] == [("Mother Rat", "Anton")]
    troupe.take(edited, overwrite=True)
    assert troupe["Ana"].sheet.sire == "Anton"


def test_grapevines_file_is_no_news_after_our_export_of_it_has_come_back(troupe):
    file = '<?xml version="1.0"?><grapevine version="3"><vampire name="Ana" clan="Brujah"/></grapevine>'
    troupe.take("Name,Player,Title,XP\nAna,Ann Lee,Harpy,7\n")
    troupe.take(file)
    troupe.award("Ana", 2)
    troupe.buy("Ana", "Brawl")
    for exported in [troupe.export("gex"), troupe.export("json")]:
        troupe.take(exported)
    before = troupe.everyone()
    troupe.take(file)
    assert troupe.everyone() == before
    assert troupe.preview(file).command is None
