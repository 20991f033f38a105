from dataclasses import replace

import pytest

from larp.rules.characters.cards import Card
from larp.rules.model.character import Character, Player
from tests.table import ORGANISER
from tests.web.pages import inputs, save

NEW = "/desk/characters/new"


def player_of(table, id):
    return table.game.get(Player, table[id].player).name


def test_a_character_is_typed_in_with_their_player(desk, table):
    typed = {"name": "Ana", "player": "Alex", "generation": "10th", "abilities": "brawl x3, dodge 2"}
    saved = save(desk, NEW, **typed)
    (ana,) = table.game.all(Character)
    assert saved.location == f"/desk/characters/{ana.id}"
    assert (ana.sheet.abilities, ana.blood) == ({"Brawl": 3, "Defense": 2}, 13)
    assert player_of(table, ana.id) == "Alex"


def test_a_form_sent_twice_makes_one_character(desk, table):
    opened = desk.get(NEW)
    assert [save(desk, NEW, opened, name="Ana").status_code for _ in range(2)] == [303, 303]
    assert len(table.game.all(Character)) == 1


def test_a_new_character_may_start_from_a_template(desk):
    typed = inputs(desk.get(NEW, query_string={"template": "Neonate brawler"}))
    assert (typed["name"], typed["disciplines"]) == ("", "Potence 2, Celerity 1")


def test_faults_are_named_and_what_was_typed_is_kept(desk, table):
    table.add("Ana")
    refused = save(desk, NEW, name="Bo", physical="lots", notes="A long history.")
    assert refused.status_code == 400
    assert "lots isn&#39;t a whole number." in refused.text
    assert (inputs(refused)["physical"], inputs(refused)["notes"]) == ("lots", "A long history.")
    assert "already a character called ana" in save(desk, NEW, refused, name="ana", physical="5").text
    assert len(table.game.all(Character)) == 1


def test_saving_an_untouched_sheet_changes_nothing(desk, table):
    ana = table.add(
        "<b>Ana</b> [ST]spy[/ST]",
        player='Alex "Al" & co',
        merits=["Oath, broken", "[ST]Mole[/ST]"],
        abilities={"Area 51 Lore": 2},
        discipline_retests=["social"],
        main_hand={"name": "Cane", "traits": 1, "category": "social", "notes": "</textarea>\nSilver."},
        notes="One.\n\nTwo.",
    )
    before = table[ana]
    assert "<b>Ana" not in desk.get(f"/desk/characters/{ana}").text + desk.get("/desk/characters").text
    assert save(desk, f"/desk/characters/{ana}").status_code == 303
    assert table[ana] == before


def test_an_edit_keeps_what_others_changed_while_the_page_was_open(desk, table):
    ana = table.add("Ana", player="Alex")
    path = f"/desk/characters/{ana}"
    opened = desk.get(path)
    table.do("equip", to=ana, item="Sword", hand="main_hand")
    table.do("save_player", ORGANISER, player=table[ana].player, name="Alexis")
    before = table[ana].sheet
    save(desk, path, opened, clan="Brujah")
    assert table[ana].sheet == replace(before, clan="Brujah")
    assert player_of(table, ana) == "Alexis"


def test_a_sheet_that_breaks_the_table_is_saved_and_flagged(desk, table):
    ana, flag = table.add("Ana"), "Physical 14 is over the trait limit of 10."
    typed = inputs(desk.get(f"/desk/characters/{ana}")) | {"physical": "14"}
    assert desk.post("/desk/characters/check", data=typed).json["flags"] == [flag]
    save(desk, f"/desk/characters/{ana}", physical="14")
    assert table[ana].sheet.physical == 14
    assert flag in desk.get("/desk/characters").text


def test_a_character_retires_and_comes_back(desk, table):
    ana = table.add("Ana", player="Alex")
    desk.post(f"/desk/characters/{ana}/retire")
    assert not table[ana].in_play
    desk.post(f"/desk/characters/{ana}/retire", data={"back": ""})
    assert table[ana].in_play
    assert player_of(table, ana) == "Alex"


def test_reissuing_shows_the_new_code_to_write_down(desk, table):
    ana = table.add("Ana")
    old = table.game.get(Card, ana)
    page = desk.post(f"/desk/characters/{ana}/card", follow_redirects=True).text
    assert table.game.get(Card, ana).typed_code in page
    assert old.typed_code not in page


def test_players_are_added_and_edited(desk, table):
    ana = table.add("Ana", player="Alex")
    save(desk, f"/desk/players/{table[ana].player}", name="Alexis", email="alexis@example.org")
    assert "already a player" in save(desk, "/desk/players/new", name="ALEXIS").text
    save(desk, "/desk/players/new", name="Bea")
    assert {(one.name, one.email) for one in table.game.all(Player)} == {
        ("Alexis", "alexis@example.org"),
        ("Bea", ""),
    }
    assert "Ana" in desk.get("/desk/players").text


def test_the_chronicle_gets_a_name_and_its_wifi(desk, table):
    save(desk, "/desk/chronicle", name="Prague", wifi_name="Elysium")
    assert (table.game.chronicle.name, table.game.chronicle.wifi_name) == ("Prague", "Elysium")


@pytest.mark.parametrize(
    "page", ["characters", "players", "paper", "rules", "rules/tables/powers", "chronicle"]
)
def test_these_pages_are_for_organisers(desk, signed_in, page):
    assert desk.get(f"/desk/{page}").status_code == 200
    assert signed_in("narrator").get(f"/desk/{page}").status_code == 403


def test_an_accented_name_is_listed_among_its_letter(desk, table):
    table.cast(Zed={}, Éloïse={}, Ana={})
    for path in ("/desk/characters", "/desk/experience", "/desk/catch-up"):
        page = desk.get(path).text
        assert page.index("Ana") < page.index("Éloïse") < page.index("Zed"), path


def test_a_template_keeps_whatever_was_typed(desk):
    new, start = "/desk/characters/new", {"_start": ""}
    first = save(desk, new, name="Zoë", player="Alex", mental="9", _template="Neonate brawler", **start)
    second = inputs(save(desk, new, first, _template="Neonate courtier", **start))
    assert inputs(first)["disciplines"] == "Potence 2, Celerity 1"
    assert "Presence" in second["disciplines"]
    assert (second["name"], second["player"], second["mental"]) == ("Zoë", "Alex", "9")


def test_humanity_starts_within_the_books_scale_and_is_flagged_above_it(desk, table):
    table.book("laws_1999")
    save(desk, NEW, name="Ana")
    assert "Flagged" not in desk.get("/desk/characters").text
    save(desk, NEW, name="Bo", humanity="7")
    assert [one.sheet.humanity for one in table.game.all(Character)] == [3, 7]
    assert "Humanity 7 is over the limit of 5." in desk.get("/desk/characters").text
