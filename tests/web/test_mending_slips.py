import datetime
from decimal import Decimal

import pytest

from larp.rules.characters.cards import Card, find_card
from larp.rules.feeding.bonds import Bond
from larp.rules.model.character import Character, Player
from larp.rules.model.chronicle import Attendance, Night
from larp.rules.standing.boons import Boon
from tests.exchange.files.troupe import Troupe
from tests.table import ORGANISER
from tests.web.pages import inputs, save, words


def merge(desk, kept, double, **more):
    return desk.post(f"/desk/characters/{kept}/merge", data={"other": double, **more})


def pay_the_night(table):
    night = table.do("close_night", ORGANISER)
    table.do("award_night", ORGANISER, night=night)
    return night


def assert_the_ledger_adds_up(table):
    ledger = table.store.ledger()
    assert {line.character for line in ledger} <= {one.id for one in table.game.all(Character)}
    for one in table.game.all(Character):
        lines = [line for line in ledger if line.character == one.id]
        assert sum(line.amount for line in lines) == one.xp_unspent
        assert sum(line.earned for line in lines) == one.xp_earned


def test_a_double_hands_over_its_xp_purchases_nights_boons_and_bonds(desk, table):
    jon = table.add("Jon", player="Sam", check_in=False, abilities={"Brawl": 1, "Melee": 2})
    john, bo = table.add("John", abilities={"Brawl": 1, "Melee": 1}), table.add("Bo")
    table.do("award_xp", ORGANISER, character=john, amount=10, reason="A history")
    for skill in ("Brawl", "Melee"):
        table.do("buy", ORGANISER, character=john, ware="ability", name=skill)
    for creditor in (bo, jon):
        table.do("record_boon", debtor={"character": john}, creditor={"character": creditor}, kind="Minor")
    for thrall, steps in ((jon, 1), (john, 2)):
        table.do("adjust_bond", thrall=thrall, regnant={"character": bo}, steps=steps)
    assert "in play tonight" in words(merge(desk, jon, john))
    night, old_card = pay_the_night(table), table.game.get(Card, john)

    before = table.state()
    preview = words(desk.get(f"/desk/characters/{jon}/merge?other={john}"))
    assert "Brawl 2, which John bought, goes onto the sheet." in preview
    assert table.state() == before
    assert [merge(desk, jon, john).status_code for _ in range(2)] == [303, 303]

    game = table.game
    assert {one.name for one in game.all(Character)} == {"Jon", "Bo"}
    assert table[jon].sheet.abilities == {"Brawl": 2, "Melee": 2}
    assert (table[jon].xp_earned, table[jon].xp_unspent) == (11, 9)  # Melee 2 was Jon's already.
    assert_the_ledger_adds_up(table)
    assert {one.character for one in game.all(Attendance)} == {jon, bo}
    assert [(one.debtor.character, one.creditor.character) for one in game.all(Boon)] == [(jon, bo)]
    assert [(one.thrall, one.steps) for one in game.all(Bond)] == [(jon, 2)]
    assert find_card(game, old_card.secret) is None
    table.do("award_night", ORGANISER, night=night)
    assert table[jon].xp_earned == 11
    assert desk.get(f"/desk/characters/{john}").location == f"/desk/characters/{jon}"


def test_a_night_or_an_import_that_paid_both_counts_once_and_the_card_in_hand_works(desk, table):
    troupe = Troupe(table)
    troupe.take("Name,Player,XP\nJon,Sam,20\nJohn,Samuel,20")
    jon, john = troupe["Jon"].id, troupe["John"].id
    table.open_night()
    for id in (jon, john):
        table.do("check_in", character=id)
    pay_the_night(table)
    card, code = table.game.get(Card, john), table[john].public_code
    merge(desk, jon, john, card=john)
    assert table[jon].xp_unspent == Decimal(21)
    assert_the_ledger_adds_up(table)
    assert (find_card(table.game, card.secret).id, table[jon].public_code) == (jon, code)
    troupe.take("Name,Player,XP\nJohn,Samuel,20")
    assert table[jon].xp_unspent == Decimal(21)
    assert len(table.game.all(Card)) == len(table.game.all(Attendance)) == 1


def test_two_players_are_merged_and_one_with_no_characters_is_removed(desk, table):
    ana, bo = table.add("Ana", player="Maya"), table.add("Bo", player="Maia")
    maya, maia = table[ana].player, table[bo].player
    table.do("save_player", ORGANISER, player=maya, name="Maya", email="a@example.org")
    table.do("save_player", ORGANISER, player=maia, name="Maia", email="b@example.org", phone="555 0100")
    assert "Maia becomes Maya" in words(desk.get(f"/desk/players/{maia}/merge?other={maya}&keep=other"))
    desk.post(f"/desk/players/{maia}/merge?other={maya}&keep=other")
    assert table.game.all(Player) == [
        Player(id=maya, name="Maya", email="a@example.org", phone="555 0100", notes="Also: b@example.org")
    ]
    assert table[bo].player == maya
    assert "Maya plays Ana and Bo" in words(desk.post(f"/desk/players/{maya}/remove"))
    desk.post(f"/desk/players/{table.do('save_player', ORGANISER, name='Typo')}/remove")
    assert len(table.game.all(Player)) == 1


def test_a_far_date_is_warned_of_and_mended_in_the_ledger_too(desk, table):
    opened = desk.post("/desk/nights", data={"date": "2072-01-15"}, follow_redirects=True)
    assert "days after today" in opened.text
    table.add("Ana")
    night = pay_the_night(table)
    mended = desk.post(f"/desk/nights/{night}/date", data={"date": "2027-01-15"}, follow_redirects=True)
    assert "days after today" not in mended.text
    dates = {table.game.get(Night, night).date, *(line.date for line in table.store.ledger())}
    assert dates == {datetime.date(2027, 1, 15)}
    assert "1 character came" in desk.post(f"/desk/nights/{night}/remove").text


@pytest.mark.parametrize("closed", [False, True])
def test_a_night_opened_by_mistake_is_removed_and_the_last_one_reopened(desk, table, closed):
    ana, prince = table.add("Ana"), table.add("Prince", npc=True)
    played = table.do("close_night", ORGANISER)
    table.wait(5)
    slip = table.open_night()
    if closed:
        table.do("close_night", ORGANISER)
    desk.post(f"/desk/nights/{slip}/remove")
    assert [night.id for night in table.game.all(Night)] == [played]
    table.do("reopen_night", ORGANISER)
    assert table[ana].last_night == table[prince].last_night == played
    assert desk.get("/desk/nights").status_code == 200


def test_a_template_keeps_whatever_was_typed(desk):
    new, start = "/desk/characters/new", {"_start": ""}
    first = save(desk, new, name="Zoë", player="Alex", mental="9", _template="Neonate brawler", **start)
    second = inputs(save(desk, new, first, _template="Neonate courtier", **start))
    assert inputs(first)["disciplines"] == "Potence 2, Celerity 1"
    assert "Presence" in second["disciplines"]
    assert (second["name"], second["player"], second["mental"]) == ("Zoë", "Alex", "9")
