import random
import re
from dataclasses import replace

from larp.rules.rulebook.house import shipped_rules
from larp.web.desk.rulebook.outline import mark_of, sections, tables
from tests.web.pages import inputs, save

CHALLENGES, DRUGS = "/desk/rules/challenges", "/desk/rules/tables/drugs"
ALCOHOL, COCAINE = shipped_rules().drugs[:2]


def test_every_page_saves_untouched_without_changing_a_rule(desk, table):
    paths = [f"/desk/rules/{slug}" for slug, section in sections().items() if section.settings]
    for slug, rules_table in tables().items():
        assert desk.get(f"/desk/rules/tables/{slug}").status_code == 200
        assert desk.get(f"/desk/rules/tables/{slug}/new").status_code == 200
        paths += [
            f"/desk/rules/tables/{slug}/{mark_of(row)}" for row in rules_table.rows(shipped_rules())[-1:]
        ]
    for path in paths:
        assert save(desk, path).status_code == 303, path
    assert table.game.rules == shipped_rules()


def test_a_setting_is_changed_and_put_back(desk, table):
    save(desk, CHALLENGES, skill_retests_per_side="2", overbid_after_willpower=None)
    assert table.game.rules == replace(
        shipped_rules(), skill_retests_per_side=2, overbid_after_willpower=False
    )
    assert "Default: Yes" in desk.get(CHALLENGES).text
    desk.post(f"{CHALLENGES}/reset")
    assert table.game.rules == shipped_rules()


def test_a_bad_setting_saves_none_of_the_page(desk, table):
    refused = save(desk, CHALLENGES, overbid_multiple="0", might_level="3", skills="Brawl: muscular")
    assert "Must be 1 to 999." in refused.text
    assert "muscular isn&#39;t physical, social or mental." in refused.text
    assert inputs(refused)["might_level"] == "3"
    assert table.game.rules == shipped_rules()


def test_two_organisers_keep_each_others_settings(desk, table):
    opened = desk.get(CHALLENGES)
    save(desk, CHALLENGES, might_level="3")
    save(desk, CHALLENGES, opened, overbid_multiple="4")
    assert (table.game.rules.might_level, table.game.rules.overbid_multiple) == (3, 4)


def test_an_open_night_keeps_its_rules_until_told_otherwise(desk, table):
    table.open_night()
    save(desk, CHALLENGES, might_level="3")
    assert (table.game.rules.might_level, table.game.chronicle_rules.might_level) == (2, 3)
    assert "Use them tonight" in desk.get("/desk/rules").text
    desk.post("/desk/rules/tonight", data={"_tonight": ""})
    assert table.game.rules.might_level == 3


def test_a_row_is_added_once_however_often_it_is_sent(desk, table):
    opened = desk.get(f"{DRUGS}/new")
    for _ in range(2):
        assert (
            save(desk, f"{DRUGS}/new", opened, name="Absinthe", **{"modifiers.mental": "−2"}).status_code
            == 303
        )
    *shipped, absinthe = table.game.rules.drugs
    assert (tuple(shipped), absinthe.modifiers.mental) == (shipped_rules().drugs, -2)


def test_a_name_that_is_taken_is_refused(desk, table):
    assert "alcohol is listed twice" in save(desk, f"{DRUGS}/new", name="alcohol").text
    assert table.game.rules == shipped_rules()


def test_a_row_is_changed_moved_restored_and_removed(desk, table):
    save(desk, f"{DRUGS}/{mark_of(ALCOHOL)}", minutes="30")
    weaker = replace(ALCOHOL, minutes=30)
    desk.post(f"{DRUGS}/{mark_of(weaker)}/lower")
    assert table.game.rules.drugs[:2] == (COCAINE, weaker)
    desk.post(f"{DRUGS}/{mark_of(weaker)}/restore")
    desk.post(f"{DRUGS}/{mark_of(COCAINE)}/remove")
    assert table.game.rules.drugs == (ALCOHOL, *shipped_rules().drugs[2:])
    desk.post(f"{DRUGS}/reset")
    assert table.game.rules == shipped_rules()


def test_a_stale_page_never_changes_another_row(desk, table):
    path = f"{DRUGS}/{mark_of(ALCOHOL)}"
    opened = desk.get(path)
    desk.post(f"{path}/remove")
    assert desk.post(f"{path}/remove").status_code == 409
    refused = save(desk, path, opened, minutes="5")
    assert "changed or removed" in refused.text
    assert inputs(refused)["minutes"] == "5"
    assert table.game.rules.drugs == shipped_rules().drugs[1:]


def test_a_row_that_a_setting_relies_on_stays(desk, table):
    prices = shipped_rules().experience.prices
    path = f"/desk/rules/tables/experience.price_lists/{mark_of(prices)}/remove"
    assert "no price list called" in desk.post(path, follow_redirects=True).text
    assert table.game.rules == shipped_rules()


def test_everything_goes_back_as_shipped(desk, table):
    table.settings(most_damage=3, drugs=[], phones={"calls": False})
    desk.post("/desk/rules/reset")
    assert table.game.rules == shipped_rules()


def test_search_finds_settings_and_rows(desk):
    def found(words):
        page = desk.get("/desk/rules", query_string={"q": words}).text
        return re.findall(r'found" href="([^"]+)"', page)

    assert f"{CHALLENGES}#at-might_level" in found("POTENCE might")
    assert found("cocaine") == [f"{DRUGS}/{mark_of(COCAINE)}"]


def test_whatever_is_typed_is_saved_or_refused_in_words(desk):
    chance, rules = random.Random(2), shipped_rules()
    slips = [
        "",
        "-1",
        "9" * 5_000,
        "1e999",
        "٣",
        "²",
        "\x00",
        '"',
        "[ST]",
        "a: b",
        "{",
        "0,5",
        "(" * 3_000,
        "[]",
    ]
    paths = [f"/desk/rules/{slug}" for slug in sections()] + ["/desk/characters/new", "/desk/players/new"]
    paths += [f"/desk/rules/tables/{slug}/{mark_of(one.rows(rules)[-1])}" for slug, one in tables().items()]
    for path in paths:
        opened = desk.get(path)
        for _ in range(3):
            names = chance.choices([*inputs(opened), "_add", "_remove"], k=4)
            typed = {name: chance.choice(slips) for name in names}
            assert save(desk, path, opened, **typed).status_code in (200, 303, 400), (path, typed)
