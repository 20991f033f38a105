import json

import pytest

from larp.play.feeds import snapshot
from larp.rules.core.refusal import Refusal
from tests.table import DOOR, NARRATOR, ORGANISER

TREMERE = {
    "clan": "Tremere",
    "physical": 10,
    "abilities": {"Occult": 2},
    "disciplines": {"Thaumaturgy": 2, "[ST]Serpentis[/ST]": 4},
    "attributes": {"Wits": 2},
}


@pytest.fixture
def ana(table):
    ana = table.add("Ana", **TREMERE)
    table.do("award_xp", ORGANISER, character=ana, amount="10.5", reason="Loyalty [ST]to the Setites[/ST]")
    return ana


def shelves(table, actor, account, shelf):
    wares = [ware for ware, _ in snapshot(table.engine, actor, account)["wares"]]
    return {ware: snapshot(table.engine, actor, f"{shelf}/{ware}") for ware in wares}


@pytest.mark.parametrize("price_list", ["Tabletop", "Live action"])
def test_each_offer_is_accepted_or_refused_as_its_button_says(table, ana, price_list):
    table.settings(experience={"price_list": price_list})
    player = table.player(ana)
    found = shelves(table, player, "my_xp", "my_shelf")
    assert ("background" in found, "attribute" in found) == (
        price_list == "Live action",
        price_list == "Tabletop",
    )
    verdicts = set()
    for offer in (offer for shelf in found.values() for offer in shelf["offers"]):
        answer = table.engine.handle(player, offer["option"]["command"])
        assert answer.ok == (offer["option"]["refusal"] is None) == (not offer["barred_by"])
        verdicts.add(answer.code)
        if answer.ok:
            table.do("withdraw_purchase", player, purchase=answer.made)
    assert {"", "at_limit", "first_path"} <= verdicts


def test_a_phone_shows_its_own_xp_less_staff_text(table, ana):
    bo = table.add("Bo")
    table.do("nominate", character=ana, award="Heroism", note="Whisper it")
    player = table.player(ana)
    account = snapshot(table.engine, player, f"my_xp/{bo}")
    assert (account["unspent"], account["lines"][0]["reason"]) == ("10.5", "Loyalty")
    everything = json.dumps([account, shelves(table, player, "my_xp", "my_shelf")])
    assert not any(secret in everything for secret in ("Setites", "Serpentis 5", "Whisper", "[ST]"))


@pytest.mark.parametrize("topic", ["xp_of/{}", "shelf_of/{}/ability", "nominations/{}", "waiting_purchases"])
def test_narrators_views_are_closed_to_players_and_the_door(table, ana, topic):
    assert snapshot(table.engine, NARRATOR, topic.format(ana))
    for actor in (table.player(ana), DOOR):
        with pytest.raises(Refusal, match="can't see"):
            snapshot(table.engine, actor, topic.format(ana))


def test_an_award_is_offered_in_whole_steps_up_to_its_worth(table, ana):
    table.settings(experience={"night_awards": [{"name": "Costume", "most": "2.5"}], "story_awards": []})
    options = snapshot(table.engine, NARRATOR, f"nominations/{ana}")["options"]
    assert [one["detail"] for one in options] == ["1 XP tonight", "2 XP tonight", "2.5 XP tonight"]
