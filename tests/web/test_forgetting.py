import io
import re
import zipfile

import pytest

from larp.play.engine import Engine
from larp.rules.experience.creation.drafts import Draft
from larp.rules.model.character import Player
from larp.rules.upkeep.redacting import Redactor
from larp.store.backups import Occasion
from tests.exchange.files.troupe import Troupe
from tests.rules.experience.new_character import EXACT
from tests.table import ORGANISER
from tests.web.pages import words

NAME = "Zofia Płońska"
TRACES = ("Zofia", "Płońska", "Plonksa", r"P\u0142o", "zp@example", "7700 900123", "Harbour Lane", "late for")
GEX = f"""<?xml version="1.0" encoding="UTF-8"?>
<grapevine version="3">
<player name="{NAME}" email="zp@example.org" phone="07700 900123"><address>4 Harbour Lane</address></player>
<vampire name="Ana" player="{NAME}" clan="Brujah"><notes>Driven here by
{NAME.upper()}</notes></vampire>
<item name="{NAME}'s cane"/>
<vampire name="Bo" player="Tom Brandt"/>
</grapevine>""".encode()


def traces_in(folder):
    """In the bytes of every file, with each backup unpacked."""
    found = set()
    for file in (one for one in folder.path.rglob("*") if one.is_file()):
        content = file.read_bytes()
        if zipfile.is_zipfile(file):
            with zipfile.ZipFile(file) as packed:
                content = b"".join(map(packed.read, packed.namelist()))
        found |= {(file.name, trace) for trace in TRACES if trace.encode().lower() in content.lower()}
    return found


@pytest.fixture
def ana(desk, table, folder):
    """Her player is named in an upload, an import, a double, a note, a reason, a refusal and a backup."""
    folder.backups.make(Occasion.ASKED)
    desk.post("/desk/import", data={"file": (io.BytesIO(GEX), "troupe.gex")})
    troupe = Troupe(table)
    troupe.take(GEX)
    ana = troupe["Ana"]
    double = table.do("save_player", ORGANISER, name="Zofia Plonksa", notes="Always late for games")
    table.do("merge_players", ORGANISER, player=ana.player, double=double)
    assert not table.send("save_player", ORGANISER, name=NAME, key="once").ok
    table.do("award_xp", ORGANISER, character=ana.id, amount=3, reason=f"{NAME} swept the hall")
    table.do("add_note", about=[ana.id], text="Płońska, Zofia is away in May.")
    folder.backups.make(Occasion.CLOSE)
    assert {trace for _, trace in traces_in(folder)} >= set(TRACES) - {r"P\u0142o"}
    return ana.id


def assert_the_rest_stays(store, ana):
    game = Engine(store).look()
    assert [one.name for one in game.all(Player)] == ["Tom Brandt"]
    kept = game.character(ana)
    assert (kept.sheet.clan, kept.xp_unspent, kept.player) == ("Brujah", 3, None)
    assert [line.reason for line in store.ledger(ana)] == ["(forgotten) swept the hall"]
    assert all(footprint.before is not None for footprint in store.standing_from(1))


def test_no_byte_of_the_data_folder_holds_a_forgotten_player(desk, table, folder, ana):
    path = f"/desk/players/{table[ana].player}/forget"
    assert "Zofia Plonksa" in words(desk.get(path))
    done = desk.post(path).location
    holding = folder.backups.newest.file
    assert {file for file, _ in traces_in(folder)} == {holding.name}
    assert re.findall(r"\d{5}-\S+\.larp", words(desk.get(done))) == [holding.name]
    desk.post(done)
    assert not traces_in(folder)
    assert len(folder.backups.kept) == 2
    assert_the_rest_stays(table.store, ana)
    table.add("Cy")
    exported = desk.get("/desk/downloads/characters?format=gex").data
    assert b'name="Ana"' in exported and b"Zofia" not in exported


def test_the_command_asks_first_and_then_names_the_backups(table, folder, cli, ana):
    def forget(*words):
        return cli("forget", *words, input="n\n")

    assert "no player called Nobody" in forget("Nobody", "--yes").output
    assert "is now called Zofia Płońska" in forget("Zofia Plonksa", "--yes").output
    assert forget(NAME).exit_code == 1
    assert len(Engine(table.store).look().all(Player)) == 2
    assert str(folder.backups.newest.file) in forget(NAME.lower(), "--yes").output
    assert forget(NAME, "--yes", "--delete-backups").exit_code == 0
    assert not traces_in(folder)
    assert_the_rest_stays(table.store, ana)


def test_other_peoples_names_and_everyday_words_stay():
    redactor = Redactor({"Will", "rock", "1", "A"}, {"Will Carver", "Iron Will", "Bo"})
    assert redactor.text("A history, 12-1") == "A history, 12-1"
    said = "Will will ask Will Carver about Iron Will and Willpower."
    assert redactor.text(said) == "(forgotten) will ask Will Carver about Iron Will and Willpower."
    assert (
        redactor.json('{"sign":"rock","player":"will","xp":0.10}') == '{"sign":"rock","player":"","xp":0.10}'
    )


def test_a_phone_number_goes_however_it_is_spaced():
    redactor = Redactor({"(555) 123-4567"}, ())
    for written in ("(555) 123-4567", "555-123-4567", "555.123.4567", "5551234567"):
        assert redactor.json(f'["Call {written}."]') == '["Call (forgotten)."]'
    assert redactor.json('["Lot 95551234567", 5551234567]') == '["Lot 95551234567", 5551234567]'


@pytest.mark.parametrize("at_the_desk", [True, False])
def test_a_newcomer_who_has_only_a_draft_is_forgotten(desk, table, folder, cli, at_the_desk):
    link = re.search(r"/build/[\w-]+", desk.post("/desk/newcomers", data={"player": "Zofia"}).text)[0]
    assert desk.post(f"{link}/send", json=EXACT | {"player": NAME}).json["ok"]
    assert traces_in(folder)
    if at_the_desk:
        (draft,) = table.game.all(Draft)
        assert f"forget {NAME}" in words(desk.get("/desk/newcomers"))
        desk.post(f"/desk/newcomers/{draft.id}/discard", data={"forget": ""})
    else:
        cli("forget", NAME, "--yes", "--delete-backups")
    assert not traces_in(folder)
    assert len(Engine(table.store).look().all(Draft)) == (not at_the_desk)
