"""Merging a character or a player who was entered twice."""

from decimal import Decimal

from larp.rules.characters.cards import Card, find_card
from larp.rules.feeding.bonds import Bond
from larp.rules.model.character import Character, Player
from larp.rules.model.chronicle import Attendance
from larp.rules.standing.boons import Boon
from tests.exchange.files.troupe import Troupe
from tests.table import ORGANISER
from tests.web.pages import words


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
