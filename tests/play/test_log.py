"""One action on many as one line, and narrators' notes."""

from tests.screens import press, seen
from tests.table import NARRATOR, ORGANISER


def test_a_room_that_relents_is_one_line_and_undo_names_all_of_it(table):
    ana = table.add("Ana", disciplines={"Presence": 1})
    guests = [table.add(name) for name in ("An", *(f"Guest {number}" for number in range(45)))]
    room = table.do("use_power", by=ana, power="presence/awe", targets=guests)
    assert "Ana uses Awe on 46" in seen(table, "last_action")["headline"]
    press(table, seen(table, f"room/{room}")["relent"])

    line = seen(table, "log")["lines"][0]
    assert line["summary"][:2] == ["46 relent. Ana wins.", "Ana's Awe works on 46 characters."]
    assert len(line["summary"]) < 5 and "Guest 44 relents. Ana wins." in line["sentences"]
    assert seen(table, "last_action")["headline"].startswith("46 relent.")
    table.do("undo")
    assert table.log[-1] == "Undone: 46 relent. Ana wins."
    table.do("start_fight", cast=guests)
    assert seen(table, "log")["lines"][0]["summary"] == ["A fight begins: 46 characters."]


def test_a_groups_test_is_one_line_and_an_action_on_two_is_left_as_it_is(table):
    cast = table.cast(Ana={}, Bo={}, Cy={}, Di={}, Ed={})
    table.do("frenzy_test", cast=cast[:3], kind="fear", difficulty=3)
    table.do("frenzy_test", cast=cast[3:], kind="fear", difficulty=3)
    two, three = seen(table, "log")["lines"][:2]
    assert (two["summary"], three["summary"]) == (None, ["3 test Courage against fear, at difficulty 3."])


def test_the_undo_label_says_what_followed_too(table):
    ana = table.add("Ana")
    table.do("spend", by=ana, blood=10)
    assert seen(table, "last_action")["headline"] == "Ana spends 10 blood. Ana is out of blood."


def test_a_note_is_logged_outlasts_the_night_and_reaches_no_player(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    spend = table.send("spend", by=ana, blood=1).revision
    note = table.do("add_note", text="Met\nin secret.", about=[ana, bo, ana])
    assert table.log[-1] == "Note on Ana and Bo: Met in secret."
    table.do("undo", entry=spend)
    table.do("close_night", ORGANISER)
    table.open_night("2027-02-06")

    kept = {"id": note, "text": "Met in secret.", "author": "Nadia", "date": "2027-01-09", "others": ["Ana"]}
    assert (seen(table, f"notes_on/{bo}")["notes"], seen(table, f"notes_on/{cy}")["notes"]) == ([kept], [])
    assert "secret" not in " ".join(table.told(ana))
    table.do("remove_note", note=note)
    assert seen(table, f"notes_on/{ana}")["notes"] == []


def test_a_note_needs_words_real_characters_and_a_narrator(table):
    ana = table.add("Ana")
    for actor, fields, code in (
        (NARRATOR, {"text": " "}, "malformed"),
        (NARRATOR, {"text": "Hm", "about": ["99-9"]}, "not_found"),
        (table.player(ana), {"text": "Hm"}, "forbidden"),
    ):
        with table.refused(code):
            table.do("add_note", actor, **fields)
