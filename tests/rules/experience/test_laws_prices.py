"""Experience under Laws of the Night, and the purchases that came with it."""

import pytest

from larp.play.feeds import snapshot
from larp.rules.experience.grids import night_grid
from tests.rules.experience.buying import ask, buy, rich
from tests.table import ORGANISER

SHEET = {
    "clan": "Brujah",
    "generation": 4,
    "willpower": 9,
    "humanity": 4,
    "physical": 3,
    "adjectives": {"physical": ["Quick", "Tough"]},
    "negative_traits": {"physical": ["Clumsy", "Clumsy"], "social": ["[ST]Feral[/ST]"]},
    "abilities": {"Brawl": 4, "Melee": 5, "Dodge": 1},
    "disciplines": {"Potence": 2, "Celerity": 4, "Presence": 5, "Auspex": 2, "Thaumaturgy": 3},
    "paths": {"Path of Blood": 3},
    "skipped_levels": {"Celerity": [3]},
    "flaws": ["Prey Exclusion [ST]a lie[/ST]", "Nightmares", "[ST]Hunted[/ST]"],
    "flaw_points": {"Prey Exclusion": 1, "[ST]Hunted[/ST]": 4},
    "flaw_notes": {"Prey Exclusion": "children"},
}


def buyer(table, book="laws_1999", **sheet):
    table.book(book)
    return rich(table, check_in=False, **SHEET | sheet)


def test_each_purchase_has_the_books_price_and_a_refund_puts_the_sheet_back(table):
    ana = buyer(table)
    before = table[ana].sheet
    for price, ware, name, more in [
        (1, "trait", "Physical", {"word": "Quick"}),
        (1, "speciality", "Brawl", {"word": "Boxing"}),
        (1, "background", "Herd", {}),
        (1, "influence", "Police", {}),
        (1, "ability", "Brawl", {}),
        (2, "ability", "Melee", {}),
        (1, "ability", "Defense", {}),
        (4, "discipline", "Obfuscate", {}),
        (6, "discipline", "Potence", {}),
        (7, "discipline", "Auspex", {}),
        (9, "discipline", "Celerity", {}),
        (12, "discipline", "Presence", {}),
        (6, "skipped_level", "Celerity", {}),
        (4, "path", "Lure of Flames", {}),
        (2, "ritual", "A Ritual of Our Own", {"level": 1}),
        (4, "ritual", "A Ritual of Our Own", {"level": 3}),
        (3, "willpower", "", {}),
        (3, "virtue", "Courage", {}),
        (2, "humanity", "", {}),
        (2, "negative_trait", "clumsy", {}),
        (6, "merit", "Iron Will", {"level": 3}),
        (2, "flaw", "Prey Exclusion", {"level": 7}),
        (4, "flaw", "Nightmares", {"level": 2}),
    ]:
        purchase = buy(table, ana, ware, name, **more)
        assert table[ana].xp_unspent == 100 - price, name
        assert table[ana].sheet != before, name
        table.do("refund_purchase", ORGANISER, purchase=purchase, reason="A test")
        assert ware == "flaw" or table[ana].sheet == before, name
    after = table[ana].sheet
    assert sorted(after.flaws_in_full) == sorted([*before.flaws_in_full[::2], "Nightmares (2)"])


def test_a_trait_is_bought_with_its_adjective(table):
    ana = buyer(table)
    with table.refused("no_word"):
        buy(table, ana, "trait", "Physical")
    table.do("approve_purchase", purchase=ask(table, ana, "trait", "Physical", word="quick"))
    assert table[ana].sheet.trait_names("physical") == ("Quick", "Tough", "Quick", "")
    assert table.log[-1] == "Ana buys Physical 4 (Quick) for 1 XP."


def test_morality_stops_at_5(table):
    ana = buyer(table, humanity=5)
    with table.refused("at_limit"):
        buy(table, ana, "humanity")


def test_a_speciality_needs_its_ability_and_there_is_one_to_each(table):
    ana = buyer(table)
    with table.refused("no_ability"):
        buy(table, ana, "speciality", "Occult", word="Ghosts")
    with table.refused("no_word"):
        buy(table, ana, "speciality", "Brawl", overrule="Anything")
    buy(table, ana, "speciality", "Brawl", word="Boxing")
    with table.refused("already_known"):
        buy(table, ana, "speciality", "Brawl", word="Judo")
    assert table[ana].sheet.specialities == {"Brawl": "Boxing"}


def test_one_negative_trait_is_removed_at_a_time(table):
    ana = buyer(table)
    buy(table, ana, "negative_trait", "Clumsy")
    assert table[ana].sheet.negative_traits.physical == ("Clumsy",)


@pytest.mark.parametrize("book", ["house", "laws_1999"])
def test_merits_and_flaws_cost_twice_their_points_under_either_book(table, book):
    ana = buyer(table, book)
    with table.refused("no_points"):
        ask(table, ana, "merit", "Iron Will")
    with table.refused("no_points"):
        ask(table, ana, "flaw", "Nightmares")
    for asked in (ask(table, ana, "merit", "Iron Will", level=3), ask(table, ana, "flaw", "Prey Exclusion")):
        table.do("approve_purchase", purchase=asked)
    sheet = table[ana].sheet
    assert (sheet.merits_in_full, sheet.flaw_notes, table[ana].xp_unspent) == (("Iron Will (3)",), {}, 92)


def test_a_hidden_flaw_or_negative_trait_is_on_no_shelf_and_cannot_be_guessed(table):
    ana = buyer(table)
    for ware, hidden, shown in (("flaw", "Hunted", 2), ("negative_trait", "Feral", 1)):
        shelf = snapshot(table.engine, table.player(ana), f"my_shelf/{ware}")
        assert len(shelf["offers"]) == shown
        assert hidden not in str(shelf)
        with table.refused("not_found"):
            ask(table, ana, ware, hidden)


def test_a_game_gives_1_or_2_for_fine_play_or_3_for_carrying_the_story(table):
    table.book("laws_1999")
    _, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    for id, award, amount in ((bo, "Fine play", 1), (cy, "Fine play", 1), (cy, "Carrying the story", 2)):
        table.do("nominate", character=id, award=award, amount=amount)
    grid = night_grid(table.game, table.game.tonight)
    assert [sum(row.proposed.values()) for row in grid.rows] == [1, 2, 3]


def test_an_unlisted_ritual_keeps_the_level_that_was_paid_for(table):
    ana = buyer(table)
    buy(table, ana, "ritual", "A Ritual of Our Own", level=3)
    assert table[ana].sheet.ritual_levels == {"A Ritual of Our Own": 3}
