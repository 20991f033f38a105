"""What narrators and players are shown of powers."""

import json

from larp.rules.core.actor import Role
from tests.screens import seen, views_for


def whole_phone(table, id):
    topics = views_for(Role.PLAYER)
    assert "my_powers" in topics
    return {topic: seen(table, topic, actor=table.player(id)) for topic in topics}


def test_a_dominate_changes_nothing_on_its_victims_phone(table):
    ana, bo = table.cast(Ana={"disciplines": {"Dominate": 2}}, Bo={})
    before = whole_phone(table, bo)
    table.do("use_power", by=ana, power="Mesmerize", targets=[bo], remark="Open the gate.")
    assert whole_phone(table, bo) == before
    table.win()
    assert table[bo].effects and whole_phone(table, bo) == before


def test_a_power_that_is_felt_shows_on_its_targets_phone_without_its_user(table):
    ana, bo = table.cast(Ana={"disciplines": {"Presence": 2}}, Bo={})
    table.do("use_power", by=ana, power="Dread Gaze", targets=[bo])
    table.win()
    status = json.dumps(seen(table, "my_status", actor=table.player(bo)))
    assert "Dread Gaze" in status and f'"{ana}"' not in status


def test_a_phone_lists_no_power_that_is_kept_from_its_player(table):
    ana = table.add("Ana", disciplines={"Protean": 1, "Dominate": 1, "[ST]Quietus[/ST]": 1})
    mine = seen(table, "my_powers", actor=table.player(ana))["powers"]
    assert {power["name"]: len(power["uses"]) for power in mine} == {"Command": 0, "Eyes of the Beast": 1}


def test_a_list_greys_what_cant_be_used_but_not_what_only_lacks_a_target(table):
    ana = table.add("Ana", disciplines={"Protean": 2, "Dominate": 1}, blood=0)
    uses = {one["name"]: one["use"] for one in seen(table, f"powers/{ana}")["powers"]}
    assert uses["Feral Claws"]["refusal"]["code"] == "not_enough_blood"
    assert (uses["Command"], uses["Eyes of the Beast"]["refusal"]) == (None, None)


def test_a_pair_is_offered_only_powers_that_take_a_target(table):
    ana, bo = table.cast(Ana={"disciplines": {"Protean": 2, "Dominate": 1}}, Bo={"generation": 8})
    (command,) = seen(table, f"powers/{ana}/{bo}")["powers"]
    assert command["use"]["refusal"]["sentence"] == "Dominate fails on Bo, who is of lower generation."


def test_the_reference_quotes_the_chronicles_own_figures(table):
    table.open_night()
    table.settings(grapple_penalty=3, overbid_after_willpower=False)
    reference = seen(table, "reference")
    texts = {entry["title"]: entry["text"] for entry in reference["rules"]}
    assert len(reference["powers"]) == 119
    assert "costs 3 Physical" in texts["Grappling"]
    assert texts["Overbid"].endswith("after Willpower is off.")
    assert texts["Marijuana"] == "Lasts 1 hour; Mental −3; frenzy difficulty −1."
