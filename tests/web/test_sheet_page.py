import re

from larp.rules.model.sheet import Words
from tests.table import ORGANISER
from tests.web.pages import inputs, save, words


def being_edited(response):
    return re.findall(r'<details open>\s*<summary>Edit<span class="unseen"> ([^<]+)', response.text)


def test_the_sheet_reads_with_boons_bonds_xp_and_notes_and_retiring_lists_loose_ends(desk, table):
    ana = table.add("Ana", status={"Feared": 1}, main_hand={"name": "Cane"})
    bo = table.add("Bo")
    table.do("record_boon", debtor={"character": ana}, creditor={"character": bo}, kind="Life Boon")
    table.do("adjust_bond", thrall=bo, regnant={"character": ana}, steps=2)
    table.do("award_xp", ORGANISER, character=ana, amount=3, reason="A history")
    table.do("add_note", about=[ana], text="Seen at the docks.")
    page = desk.get(f"/desk/characters/{ana}")
    for said in ("Owes Bo Life Boon", "Holds a bond over Bo 2 of 3", "A history +3", "Seen at the docks."):
        assert said in words(page)
    assert being_edited(page) == []
    retiring = words(desk.get(f"/desk/characters/{ana}/retire"))
    assert "Owes Bo Life Boon Status Feared 1 Items Cane" in retiring
    assert table[ana].in_play


def test_the_1999_books_fields_are_edited_and_a_fault_opens_only_its_section(desk, table):
    ana = table.add("Ana", physical=2, notes="One.\nTwo.")
    path = f"/desk/characters/{ana}"
    assert being_edited(save(desk, path, track="2, 3")) == ["Pools and virtues"]
    assert being_edited(save(desk, path, _add="carried")) == ["Items"]
    typed = {
        "adjectives.physical": "Brawny x2, Quick",
        "negative_traits.social": "Shy, Shy",
        "specialities": "Brawl: Wrestling",
        "track": "2, 3, 2",
        "flaws": "Prey Exclusion",
        "flaw_points": "Prey Exclusion 1",
        "flaw_notes": "Prey Exclusion: children",
        "biography": "Born in Prague.",
    }
    save(desk, path, **typed)
    sheet = table[ana].sheet
    assert (sheet.physical, sheet.adjectives) == (3, Words(physical=("Brawny", "Brawny", "Quick")))
    assert (sheet.track, sheet.flaws_in_full) == ((2, 3, 2), ("Prey Exclusion (1, children)",))
    page = desk.get(path)
    assert inputs(page).items() >= (typed | {"negative_traits.social": "Shy x2"}).items()
    assert "Brawny ×2, Quick" in words(page)


def test_several_sheets_change_at_once_after_a_preview_and_only_once(desk, table):
    cast = table.cast(Ana={"influences": {"police": 2}}, Bo={}, Cy={})

    def send(**typed):
        return desk.post("/desk/characters/change", data={"character": cast[:2], **typed})

    def confirmed(**typed):
        return typed | {"confirm": re.search(r'name="confirm" value="(\w+)"', send(**typed).text)[1]}

    police = confirmed(field="influences", how="add", value="Police 1")
    assert not table[cast[1]].sheet.influences
    assert send(**police | {"value": "Police 3"}).status_code == 200
    assert [send(**police).status_code for _ in range(2)] == [303, 200]
    assert [table[id].sheet.influences for id in cast] == [{"police": 3}, {"Police": 1}, {}]
    send(**confirmed(field="influences", how="take away", value="Police"))
    send(**confirmed(field="retired", how="set", value="Yes"))
    assert [(table[id].sheet.influences, table[id].in_play) for id in cast[1:]] == [({}, False), ({}, True)]
    assert "can only be set" in send(field="sect", how="add", value="Sabbat").text
    assert "Ana: physical: Must be 0 to 999." in send(field="physical", how="add", value="999").text


def test_the_chart_gives_each_players_nights_and_xp(desk, table):
    assert "Nothing to chart" in desk.get("/desk/players/attendance").text
    ana, _ = table.add("Ana", player="Maya"), table.add("Bo", player="Tom")
    table.do("award_night", ORGANISER, night=table.do("close_night", ORGANISER))
    table.open_night("2027-01-23")
    table.add("Ghoul", player="Maya")
    table.do("award_xp", ORGANISER, character=ana, amount=3, reason="A history")
    chart = re.sub(r"(?s)<svg.*?</svg>", "", desk.get("/desk/players/attendance").text)
    assert "Maya 2 4 Tom 1 1" in " ".join(re.sub(r"<[^>]+>", " ", chart).split())
