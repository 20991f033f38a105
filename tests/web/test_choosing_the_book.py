from dataclasses import replace

import pytest

from larp.demo.loading import load_demo
from larp.exchange.intake.plan import plan
from larp.rules.core.refusal import Refusal
from larp.rules.model.character import Character
from larp.rules.rulebook.house import shipped_rules
from tests.table import ORGANISER
from tests.web.pages import inputs, save, words

LAWS, BOOK, CHALLENGES = "laws_1999", "/desk/rules/book", "/desk/rules/challenges"


def by_desk(desk, table, book):
    desk.post(BOOK, data={"ruleset": book})


def by_command(desk, table, book):
    table.send("choose_book", ORGANISER, ruleset=book)


def by_file(desk, table, book):
    command = plan(f'ruleset = "{book}"'.encode(), table.engine.look(ORGANISER), table.store).command
    if command:
        table.send(command, ORGANISER)


ROUTES = pytest.mark.parametrize("choose", [by_desk, by_command, by_file])


@ROUTES
def test_changing_the_book_loses_nothing_either_way(desk, table, choose):
    ana = table.add("Ana", check_in=False, abilities={"Defense": 2}, adjectives={"physical": ["Quick"]})
    table.settings(most_damage=3, drugs=[])
    ours, before = table.game.rules, table[ana]
    choose(desk, table, LAWS)
    assert table.game.rules == shipped_rules(LAWS)
    assert table[ana].sheet.abilities == {"Dodge": 2}
    table.settings(mob_limit=3)
    choose(desk, table, "house")
    assert (table.game.rules, table[ana]) == (ours, before)
    choose(desk, table, LAWS)
    assert table.game.rules == replace(shipped_rules(LAWS), mob_limit=3)


@ROUTES
def test_the_book_changes_only_between_nights(desk, table, choose):
    table.open_night()
    choose(desk, table, LAWS)
    assert table.game.chronicle_rules == shipped_rules()


def test_a_night_is_reopened_only_under_the_book_that_it_was_played_by(table):
    table.open_night()
    table.do("close_night", ORGANISER)
    table.do("choose_book", ORGANISER, ruleset=LAWS)
    with table.refused("other_book"):
        table.do("reopen_night", ORGANISER)
    with table.refused("not_found"):
        table.do("choose_book", ORGANISER, ruleset="laws")
    table.do("choose_book", ORGANISER, ruleset="house")
    table.do("reopen_night", ORGANISER)


def test_set_up_asks_until_it_is_answered(desk):
    assert "Which book" in desk.get("/desk/").text
    answered = desk.post(BOOK, data={"ruleset": "house", "_first": ""}, follow_redirects=True)
    assert answered.request.path == "/desk/"
    assert "Which book" not in answered.text


def test_the_preview_says_what_would_change_and_changes_nothing(desk, table):
    table.add("Ana", check_in=False, abilities={"Defense": 2})
    table.settings(most_damage=3)
    page = words(desk.get(BOOK))
    assert "Defense is called Dodge on 1 sheet." in page
    assert "Your changes to House rules are put aside" in page
    assert table.game.rules.ruleset == "house"


def test_the_preview_warns_of_wounds_that_the_other_book_would_make_fatal(desk, table):
    table.book(LAWS)
    ana = table.add("Ana", track=[3, 3, 3])
    table.do("adjust", character=ana, wounds={"aggravated": 7}, reason="A fire")
    assert "Ana is up, and on that track is dead." in words(desk.get(BOOK))


def test_the_desk_shows_only_that_books_settings_and_reset_stays_in_it(desk, table):
    house = inputs(desk.get(CHALLENGES))
    assert ("outright_multiple" in house, "mob_limit" in house) == (True, False)
    by_desk(desk, table, LAWS)
    laws = inputs(desk.get(CHALLENGES))
    assert ("outright_multiple" in laws, "mob_limit" in laws) == (False, True)
    assert "changed" not in words(desk.get("/desk/rules")).lower()
    assert "Nothing matches" in desk.get("/desk/rules?q=outright_multiple").text
    assert desk.get("/desk/rules/tables/hunger").status_code == 404
    for reset in (f"{CHALLENGES}/reset", "/desk/rules/reset"):
        save(desk, CHALLENGES, mob_limit="3")
        assert table.game.rules.mob_limit == 3
        desk.post(reset)
        assert table.game.rules == shipped_rules(LAWS)
    table.settings(armoury=[])
    desk.post("/desk/rules/tables/armoury/reset")
    assert table.game.rules == shipped_rules(LAWS)


def test_the_demo_has_a_troupe_for_the_1999_book(table):
    load_demo(table.engine, LAWS)
    sheets = [one.sheet for one in table.game.all(Character)]
    assert table.game.rules.ruleset == LAWS
    assert all(len(one.adjectives.physical) == one.physical and one.humanity <= 5 for one in sheets)
    assert any(one.negative_traits.social for one in sheets)
    for discipline in ("Celerity", "Potence", "Fortitude"):
        assert max(one.discipline(discipline) for one in sheets if not one.npc) == 5
    with pytest.raises(Refusal, match="plays by laws_1999"):
        load_demo(table.engine, "house")
