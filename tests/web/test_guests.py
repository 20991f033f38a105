import io
import json

import pytest

from larp.play.feeds import snapshot
from larp.rules.characters.cards import Card
from larp.rules.model.character import Character, Player
from tests.table import DOOR, ORGANISER
from tests.web.pages import words

BRAWLER = "Neonate brawler"


def exported(desk, *cast, format="json", **more):
    return desk.post("/desk/characters/export", data={"character": list(cast), "format": format, **more}).data


def bring_in(desk, content, home="Prague"):
    preview = desk.post(
        "/desk/guests", data={"file": (io.BytesIO(content), "visitor"), "home": home}
    ).location
    return desk.get(preview), desk.post(preview, data={"place": 0})


def guests(table):
    return [one for one in table.game.all(Character) if one.guest]


@pytest.mark.parametrize("format", ["json", "csv", "gex"])
def test_a_travellers_file_has_nobody_else_and_no_secret_unless_it_is_for_staff(desk, table, format):
    ana = table.add("Ana", player="Maya", staff_notes="Zebra", merits=["Lucky", "[ST]Zebra[/ST]"])
    table.add("Bystander", player="Onlooker")
    table.do("save_player", ORGANISER, player=table[ana].player, name="Maya", notes="Owes dues")
    table.do("award_xp", ORGANISER, character=ana, amount=2, reason="A history [ST]Zebra[/ST]")
    table.do("adjust_bond", thrall=ana, regnant={"name": "Zebra"}, steps=1)
    plain, whole = (exported(desk, ana, format=format, **more) for more in ({}, {"for_staff": ""}))
    assert b"Lucky" in plain and b"Zebra" not in plain and b"Zebra" in whole
    assert not [word for word in (b"Bystander", b"Onlooker", b"Owes dues") if word in whole]


def test_the_command_line_exports_one_character(table, cli):
    table.cast(Ana={}, Bo={})
    written = cli("export", "characters", "--only", "ana")
    assert [one["name"] for one in json.loads(written.stdout)["characters"]] == ["Ana"]


def test_a_guest_from_a_file_replaces_no_resident_and_returns_as_themself(desk, table):
    resident = table.add("Marcus", player="Alex", clan="Brujah")
    before, file = table[resident], json.loads(exported(desk, resident))
    for clan in ("Ventrue", "Tremere"):
        file["characters"][0]["clan"] = clan
        preview, _ = bring_in(desk, json.dumps(file).encode())
        assert "There is another Marcus here" in words(preview)
        (guest,) = guests(table)
        assert (guest.name, guest.sheet.clan, guest.home) == ("Marcus (guest)", clan, "Prague")
    assert table[resident] == before
    assert table.game.get(Player, guest.player).name == "Alex (guest)"
    assert json.loads(exported(desk, guest.id))["characters"][0]["clan"] == "Tremere"
    assert "holds no characters" in words(bring_in(desk, b"overbid_multiple = 3")[0])


def test_a_guest_at_the_door_is_paid_for_the_night_and_leaves_with_a_slip(desk, table):
    table.add("Vera", npc=True)
    walk_in = {"name": "Vera", "template": BRAWLER, "player": "Kim"}
    vera = table.do("guest_walks_in", DOOR, home="Prague", **walk_in)
    with table.refused("already_in"):
        table.do("guest_walks_in", DOOR, **walk_in)
    assert table.do("guest_walks_in", DOOR, home="Vienna", **walk_in) != vera
    night = table.do("close_night", ORGANISER)
    assert "hasn't been paid yet" in words(desk.get(f"/desk/nights/{night}/slips"))
    table.do("award_night", ORGANISER, night=night, awards={vera: {"Heroism": 1}})
    slip = words(desk.get(f"/desk/nights/{night}/slips"))
    assert "Vera (guest): 2 XP Played by Kim. From Prague." in slip
    assert "Attendance +1 · Heroism +1" in slip
    assert "Vera (guest 2)" in words(desk.get("/desk/guests"))

    table.open_night("2027-01-23")
    assert snapshot(table.engine, DOOR, "guests")[vera]["gone_home"]
    desk.post(f"/desk/characters/{vera}/guest", data={"guest": ""})
    assert not snapshot(table.engine, DOOR, "guests")[vera]["gone_home"]


US = "abcdefghijklmnopqrstuvwxyz/:.0123456789"
LAYOUTS = {
    "German": "abcdefghijklmnopqrstuvwxzy-Ö.0123456789",
    "French": "qbcdefghijkl,noparstuvzxyw!M:à&é\"'(-è_ç",
    "Russian": "фисвуапршолдьтщзйкыегмцчня.Жю0123456789",
    "Dvorak": "axje.uidchtnmbrl'poygk,qf;zSv0123456789",
}


def test_a_scan_that_lets_nobody_in_gets_its_true_cause(table):
    ana, old, prince = table.cast(Ana={}, Old={}, Prince={"npc": True})
    table.do("edit_character", ORGANISER, character=old, sheet={"name": "Old", "retired": True})
    links = {id: table.game.get(Card, id).link("http://192.168.8.2:8000") for id in (ana, old, prince)}

    def scan(typed):
        return snapshot(table.engine, DOOR, f"scan/{typed}")

    assert scan(links[ana]) == {"id": ana, "problem": ""}
    for typed in (links[old], table[old].public_code, f"id:{old}"):
        assert "Old is retired" in scan(typed)["problem"]
    for keys in LAYOUTS.values():
        moved = str.maketrans(US + US[:26].upper(), keys + keys[:26].upper())
        assert "keyboard layouts" in scan(links[ana].translate(moved))["problem"]
    assert "isn't a character's card" in scan("https://example.org/menu")["problem"]
    table.do("reissue_card", character=ana)
    assert scan(links[prince]) == scan(links[ana]) == scan("ABCDE-FGHJK")
    assert "reissued" in scan(links[ana])["problem"]
