"""Prices, requests, limits and refunds."""

from dataclasses import replace

import pytest

from larp.rules.experience.market import on_sale
from larp.rules.experience.purchases import Purchase, Stage
from larp.rules.experience.wares import Ware
from larp.rules.model.events import Posting
from tests.rules.experience.buying import BRUJAH, TREMERE, ask, buy, edit, rich
from tests.table import DOOR, ORGANISER


@pytest.mark.parametrize(
    ("sheet", "ware", "name", "tabletop", "live_action"),
    [
        (BRUJAH, "trait", "Physical", 1, 1),
        (BRUJAH, "ability", "Occult", 3, 1),
        (BRUJAH, "ability", "brawl", 6, 1),
        (BRUJAH, "discipline", "Celerity", 10, 3),
        (BRUJAH, "discipline", "Dominate", 10, 4),
        (BRUJAH, "discipline", "Potence", 10, 6),
        (BRUJAH, "discipline", "Auspex", 14, 7),
        (BRUJAH | {"disciplines": {"Potence": 4}}, "discipline", "Potence", 20, 9),
        (BRUJAH | {"clan": "Caitiff"}, "discipline", "Potence", 12, 7),
        (BRUJAH | {"clan": "brujah antitribu"}, "discipline", "Potence", 10, 6),
        (BRUJAH | {"clan": "Gargoyle"}, "discipline", "Potence", 14, 7),
        (BRUJAH | {"clan": "Caitiff [ST]Brujah[/ST]"}, "discipline", "Potence", 12, 7),
        ({"clan": "Follower of Set", "disciplines": {"Serpentis": 1}}, "discipline", "Serpentis", 5, 3),
        ({"courage": 3}, "virtue", "Courage", 6, 3),
        ({"self_control": 2, "instinct": True}, "virtue", "Instinct", 4, 3),
        ({"self_control": 2}, "virtue", "Self-Control", 4, 3),
        ({"humanity": 6}, "humanity", "", 12, 2),
        ({"willpower": 4}, "willpower", "", 4, 3),
        ({"attributes": {"Wits": 3}}, "attribute", "Wits", 12, None),
        ({}, "background", "Resources", None, 1),
        ({}, "influence", "Police", None, 1),
        (TREMERE, "discipline", "Thaumaturgy", 15, 6),
        (TREMERE, "path", "Lure of Flames", 4, 3),
        (TREMERE, "path", "Path of Conjuring", 7, 3),
        (TREMERE, "ritual", "Devil's Touch", 0, 2),
        (TREMERE, "ritual", "Incorporeal Passage", 0, 4),
        ({"disciplines": {"Thaumaturgy": 5}}, "ritual", "Blood Contract", 0, 6),
    ],
)
def test_both_price_lists(table, sheet, ware, name, tabletop, live_action):
    for price_list, price in (("Tabletop", tabletop), ("Live action", live_action)):
        table.settings(experience={"price_list": price_list})
        id = rich(table, name=price_list, **sheet)
        if price is None:
            with table.refused("not_for_sale"):
                buy(table, id, ware, name)
        else:
            buy(table, id, ware, name)
            assert (table[id].xp_earned, table[id].xp_unspent) == (100, 100 - price)


def test_a_request_changes_nothing_until_approved_and_then_sheet_and_ledger_together(table):
    ana = rich(table, 10, **BRUJAH)
    asked = ask(table, ana, "ability", "Brawl")
    assert (table[ana].sheet.ability("Brawl"), table[ana].xp_unspent) == (3, 10)
    table.do("approve_purchase", purchase=asked)
    assert (table[ana].sheet.ability("Brawl"), table[ana].xp_unspent) == (4, 4)
    line = table.store.ledger()[-1]
    assert (line.posting, line.reason, line.amount, line.earned) == (Posting.PURCHASE, "Brawl 4", -6, 0)
    assert table.told(ana)[-1] == "Ana buys Brawl 4 for 6 XP."
    with table.refused("stale"):
        table.do("approve_purchase", purchase=asked)


def test_a_player_may_ask_between_nights(table):
    ana = rich(table, check_in=False)
    table.do("approve_purchase", purchase=ask(table, ana, "trait", "social"))
    assert table[ana].sheet.social == 6


def test_players_and_the_door_cannot_buy_or_approve(table):
    ana, bo = rich(table), rich(table, name="Bo")
    asked = ask(table, ana, "willpower")
    for actor in (table.player(ana), DOOR):
        with table.refused("forbidden"):
            table.do("approve_purchase", actor, purchase=asked)
        with table.refused("forbidden"):
            table.do("buy", actor, character=ana, ware="willpower")
    with table.refused("forbidden"):
        table.do("ask_to_buy", table.player(bo), by=ana, ware="humanity")
    with table.refused("not_found"):
        table.do("withdraw_purchase", table.player(bo), purchase=asked)
    with table.refused("other_price"):
        ask(table, ana, "humanity", price=0)


def test_waiting_requests_count_against_the_xp(table):
    ana = rich(table, 7, **BRUJAH)
    brawl = ask(table, ana, "ability", "Brawl")
    with table.refused("already_asked"):
        ask(table, ana, "ability", "BRAWL")
    with table.refused("too_dear"):
        ask(table, ana, "virtue", "courage")
    table.do("withdraw_purchase", table.player(ana), purchase=brawl)
    ask(table, ana, "virtue", "courage")


def test_a_declined_request_says_why(table):
    ana = rich(table)
    table.do("decline_purchase", purchase=ask(table, ana, "humanity"), reason="Not after last night")
    assert table.told(ana)[-1] == "Ana's request for Humanity 8 is declined: Not after last night"
    assert table[ana].xp_unspent == 100


def test_approval_never_charges_other_than_the_player_saw(table):
    ana = rich(table, **BRUJAH)
    brawl, humanity = ask(table, ana, "ability", "Brawl"), ask(table, ana, "humanity")
    edit(table, ana, abilities={"Brawl": 4})
    with table.refused("stale"):
        table.do("approve_purchase", purchase=brawl, overrule="Go on")
    table.settings(experience={"price_list": "Live action"})
    with table.refused("other_price"):
        table.do("approve_purchase", purchase=humanity)
    table.do("approve_purchase", purchase=humanity, overrule="Asked in time")
    assert table[ana].xp_unspent == 86


def test_buying_what_was_asked_for_answers_the_request(table):
    ana = rich(table)
    asked = ask(table, ana, "willpower")
    buy(table, ana, "willpower")
    assert table.game.get(Purchase, asked).stage is Stage.BOUGHT
    assert (table[ana].sheet.willpower, table[ana].willpower) == (3, 3)


def test_asking_does_not_stand_in_the_way_of_an_undo(table):
    ana = rich(table)
    table.do("deal_damage", to=ana, amount=1, harm="lethal")
    ask(table, ana, "willpower")
    table.do("undo")
    assert table[ana].wounds.total == 0


def test_nothing_rises_by_more_than_one_a_story(table):
    ana = rich(table, **BRUJAH)
    buy(table, ana, "ability", "Brawl")
    with table.refused("risen_this_story"):
        buy(table, ana, "ability", "Brawl")
    table.do("end_story", ORGANISER, story=1)
    buy(table, ana, "ability", "Brawl")
    assert table[ana].sheet.abilities == {"Brawl": 5}


@pytest.mark.parametrize(
    ("sheet", "ware", "name"),
    [
        ({"physical": 10}, "trait", "physical"),
        ({"abilities": {"Brawl": 5}}, "ability", "Brawl"),
        ({"disciplines": {"Potence": 5}}, "discipline", "Potence"),
        ({"willpower": 6}, "willpower", ""),
    ],
)
def test_nothing_rises_past_its_generations_limit(table, sheet, ware, name):
    ana, elder = rich(table, **sheet), rich(table, name="Elder", generation=7, **sheet)
    with table.refused("at_limit"):
        buy(table, ana, ware, name)
    buy(table, elder, ware, name)


def test_virtues_stop_at_five_and_humanity_at_the_top_of_its_scale(table):
    ana = rich(table, generation=7, courage=5, humanity=5)
    table.settings(feeding={"humanity_scale": 5})
    for ware, name in (("virtue", "courage"), ("humanity", "")):
        with table.refused("at_limit"):
            buy(table, ana, ware, name)


def test_something_new_needs_a_teacher(table):
    ana = rich(table, **TREMERE)
    for ware, name in [
        ("ability", "Law"),
        ("discipline", "Auspex"),
        ("path", "Path of Conjuring"),
        ("ritual", "Devil's Touch"),
    ]:
        with table.refused("no_teacher"):
            ask(table, ana, ware, name)
        ask(table, ana, ware, name, teacher="The Regent")


def test_a_virtues_rise_changes_neither_humanity_nor_willpower(table):
    ana = rich(table)
    before = table[ana].sheet
    buy(table, ana, "virtue", "conscience")
    buy(table, ana, "virtue", "courage")
    assert table[ana].sheet == replace(before, conscience=4, courage=4)


def test_dodge_raises_defense(table):
    ana = rich(table, abilities={"Defense": 2})
    buy(table, ana, "ability", "dodge")
    assert table[ana].sheet.abilities == {"Defense": 3}


def test_mortals_learn_no_disciplines_and_the_retired_buy_nothing(table):
    mortal, retired = rich(table, kind="mortal"), rich(table, name="Bo", retired=True, check_in=False)
    with table.refused("mortal"):
        buy(table, mortal, "discipline", "Potence")
    with table.refused("not_in_play"):
        buy(table, retired, "willpower")


def test_a_narrator_may_overrule_the_price_and_the_debt(table):
    ana = rich(table, 1)
    with table.refused("too_dear"):
        buy(table, ana, "humanity")
    buy(table, ana, "background", "Herd", price="2.5", overrule="Won in play")
    assert (table[ana].sheet.backgrounds, table[ana].xp_unspent) == ({"Herd": 1}, -1.5)


def test_a_rating_hidden_from_the_player_shows_in_no_menu_or_price(table):
    ana = rich(table, disciplines={"[ST]Obfuscate[/ST]": 3}, abilities={"Law [ST]forged[/ST]": 2})
    assert "[ST]" not in repr([on_sale(ware, table[ana].sheet, table.game.rules) for ware in Ware])
    with table.refused("no_name"):
        ask(table, ana, "discipline", "[ST]Obfuscate[/ST]")
    asked = ask(table, ana, "discipline", "Obfuscate", teacher="Bo")
    assert table.game.get(Purchase, asked).rating == 1
    buy(table, ana, "ability", "Law")
    assert table[ana].sheet.abilities == {"Law [ST]forged[/ST]": 3}


def test_a_refund_puts_back_the_sheet_the_xp_and_the_storys_rise(table):
    ana = rich(table, **TREMERE)
    before = table[ana].sheet
    for ware, name in [("discipline", "Thaumaturgy"), ("ability", "Law"), ("ritual", "Devil's Touch")] * 2:
        bought = buy(table, ana, ware, name)
        table.do("refund_purchase", ORGANISER, purchase=bought, reason="Wrong Ana")
        assert (table[ana].sheet, table[ana].xp_unspent, table[ana].xp_earned) == (before, 100, 100)
    assert len(table.store.ledger()) == 13
    with table.refused("stale"):
        table.do("refund_purchase", ORGANISER, purchase=bought, reason="Again")
