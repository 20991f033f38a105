"""What phones learn of someone who is masked or hidden."""

import pytest

from larp.play.feeds import snapshot
from larp.rules.core.actor import Role
from larp.rules.phones.proposals import Proposal
from tests.screens import seen, views_for


@pytest.fixture
def cast(table):
    """Zelda is masked. Bo is fooled, and Cy's Auspex sees through it."""
    ids = table.cast(
        Zelda={"disciplines": {"Obfuscate": 3, "Presence": 3}}, Bo={}, Cy={"disciplines": {"Auspex": 4}}
    )
    table.do("use_power", by=ids[0], power="Mask of a Thousand Faces", difficulty=5, face="Father Tom")
    table.win()
    return ids


def phone_of(table, id):
    return str([seen(table, topic, actor=table.player(id)) for topic in views_for(Role.PLAYER)])


def propose(table, by, against, what="A word"):
    fields = {"against": against, "what": what, "category": "social", "ability": "Leadership"}
    return table.do("propose_challenge", table.player(by), by=by, **fields)


def unmask(table, id):
    table.do("end_effect", character=id, effect=table[id].effects[0].id)


def test_a_fooled_phone_never_has_the_wearers_name_even_after_the_mask_is_off(table, cast):
    zelda, bo, cy = cast
    fight = table.do("start_fight", cast=cast)
    proposal = propose(table, zelda, "Bo")
    assert "Zelda" not in phone_of(table, bo)
    table.do("answer_challenge", table.player(bo), by=bo, proposal=proposal, answer="relent")
    table.do("use_power", by=zelda, power="Dread Gaze", targets=[bo])
    table.win()
    assert "Zelda" not in phone_of(table, bo)
    assert "Father Tom's Dread Gaze works on Bo." in table.told(bo)
    assert "Zelda's Dread Gaze works on Bo." in table.log
    assert "Zelda" in phone_of(table, cy)
    table.do("end_fight", fight=fight)
    unmask(table, zelda)
    assert "Zelda" not in phone_of(table, bo)
    propose(table, zelda, "Bo")
    assert "Zelda challenges Bo" in phone_of(table, bo)


def test_what_was_read_before_the_mask_went_on_is_not_rewritten(table):
    zelda, bo = table.cast(Zelda={"disciplines": {"Obfuscate": 3}}, Bo={})
    proposal = propose(table, zelda, "Bo")
    table.do("answer_challenge", table.player(bo), by=bo, proposal=proposal, answer="relent")
    before = phone_of(table, bo)
    table.do("use_power", by=zelda, power="Mask of a Thousand Faces", difficulty=5)
    table.win()
    assert phone_of(table, bo) == before


def test_the_wearer_answers_to_the_face_and_guessing_her_name_tells_nothing(table, cast):
    zelda, bo, _ = cast
    with table.refused("not_found"):
        propose(table, bo, "Zelda")
    proposal = propose(table, bo, "father tom", what="Are you Zelda or Cy?")
    assert table.game.get(Proposal, proposal).defender == zelda
    assert "Father Tom (Social, Leadership): Are you Zelda or Cy?" in table.told(bo)[-1]


@pytest.mark.parametrize(("face", "shown"), [("", "A stranger"), ("A waiter [ST]Zelda[/ST]", "A waiter")])
def test_a_narrator_renames_the_face(table, cast, face, shown):
    zelda, bo, _ = cast
    table.do("reword_effect", character=zelda, effect=table[zelda].effects[0].id, face=face)
    table.do("start_fight", cast=[zelda, bo])
    assert [one["name"] for one in snapshot(table.engine, table.player(bo), "my_turn")["others"]] == [shown]


def test_a_power_left_on_a_mask_is_listed_and_ends_under_its_name(table, cast):
    zelda, _, _ = cast
    di = table.add("Di", disciplines={"Presence": 3})
    table.do("use_power", by=di, power="Entrancement", targets=[zelda])
    table.win()
    unmask(table, zelda)
    assert "Zelda" not in phone_of(table, di)
    table.wait(60)
    assert table.told(di)[-1] == "Entrancement ends for Father Tom."


def test_awe_does_not_name_a_hider_who_has_since_stepped_out(table):
    ana, zelda = table.cast(Ana={"disciplines": {"Presence": 1}}, Zelda={"disciplines": {"Obfuscate": 2}})
    table.do("use_power", by=zelda, power="Unseen Presence")
    id = table.do("use_power", by=ana, power="Awe", targets=[zelda])
    table.do("ask_for_throws", challenge=id)
    table.step("rule_result", winner="challenger", reason="As thrown")
    unmask(table, zelda)
    assert "Zelda" not in phone_of(table, ana)
    table.do("end_scene")
    assert "Zelda" not in phone_of(table, ana)


@pytest.mark.parametrize(
    ("power", "choice", "stays_hidden"),
    [
        ("Dread Gaze", "", False),
        ("Command", "", False),
        ("Scorpion's Touch", "", False),
        ("Shadow Play", "Smother", False),
        ("Aura Perception", "", True),
        ("Summon", "", True),
    ],
)
def test_attacking_with_a_power_ends_hiding_whether_or_not_it_wounds(table, power, choice, stays_hidden):
    schools = ("Obfuscate", "Presence", "Dominate", "Quietus", "Obtenebration", "Auspex")
    ana, bo = table.cast(Ana={"disciplines": dict.fromkeys(schools, 4)}, Bo={})
    table.do("use_power", by=ana, power="Unseen Presence")
    table.do("use_power", by=ana, power=power, choice=choice, targets=[bo])
    assert bool(table[ana].effects) == stays_hidden


def test_an_npc_who_is_off_stage_is_no_onlooker(table, cast):
    table.add("The Prince", npc=True, disciplines={"Auspex": 5})
    (veil,) = seen(table, f"sight/{cast[0]}")["veils"]
    assert [one["name"] for one in veil["onlookers"]] == ["Cy", "Bo"]
