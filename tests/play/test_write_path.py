import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from larp.play.engine import Engine
from larp.rules.command import Command
from tests.table import DOOR, NARRATOR, ORGANISER, OTHER_NARRATOR, Table


def test_the_same_key_again_gets_the_first_answer_and_spends_once(table):
    ana = table.add("Ana")
    first, second = (table.send("spend", by=ana, blood=1, key="tap") for _ in range(2))
    assert first == second and first.ok
    assert table[ana].blood == 9


def test_a_key_is_remembered_across_a_restart(table, store):
    ana = table.add("Ana")
    first = table.send("spend", by=ana, blood=1, key="tap")
    restarted = Table(store)
    assert restarted.send("spend", by=ana, blood=1, key="tap") == first
    assert restarted[ana].blood == 9


def test_a_refused_tap_that_is_sent_again_stays_refused(table):
    ana = table.add("Ana", blood=0)
    assert table.send("spend", by=ana, blood=1, key="tap").code == "not_enough_blood"
    table.do("gain", by=ana, blood=3)
    assert table.send("spend", by=ana, blood=1, key="tap").code == "not_enough_blood"
    assert table[ana].blood == 3


def test_one_sender_s_key_is_not_another_s(table):
    ana = table.add("Ana")
    for narrator in (NARRATOR, OTHER_NARRATOR):
        table.do("spend", narrator, by=ana, blood=1, key="tap")
    assert table[ana].blood == 8


def test_an_abandoned_tap_can_never_land_late(table):
    ana = table.add("Ana")
    assert table.engine.abandon(NARRATOR, "lost").code == "not_arrived"
    assert table.send("spend", by=ana, blood=1, key="lost").code == "not_arrived"
    landed = table.send("spend", by=ana, blood=1, key="landed")
    assert table.engine.abandon(NARRATOR, "landed") == landed
    assert table[ana].blood == 9


@pytest.mark.parametrize("engines", [1, 2])
def test_of_two_narrators_spending_the_last_blood_one_is_refused(table, store, engines):
    ana = table.add("Ana", blood=0)
    second = table.engine if engines == 1 else Engine(store, table.engine.clock)
    together = threading.Barrier(2)

    def spend(engine, narrator):
        together.wait()
        return engine.handle(narrator, {"do": "spend", "by": ana, "blood": 1})

    with ThreadPoolExecutor(2) as pool:
        for _ in range(10):
            table.do("gain", by=ana, blood=1)
            answers = pool.map(spend, (table.engine, second), (NARRATOR, OTHER_NARRATOR))
            assert sorted(answer.code for answer in answers) == ["", "not_enough_blood"]
    assert Table(store)[ana].blood == 0


def test_two_narrators_answering_one_prompt_advance_once_and_the_late_one_is_told_why(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("open_challenge", by=ana, against=bo, category="physical")
    step = {"challenge": table.challenge.id, "prompt": table.challenge.prompt}
    table.do("throw", result="win", **step)
    late = table.send("throw", OTHER_NARRATOR, result="lose", **step)
    assert (late.code, late.sentence) == ("stale", "The challenge has moved on. Ana wins the throw.")


def test_challenges_run_side_by_side_and_can_be_taken_over(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    first = table.do("open_challenge", by=ana, against=bo, category="social")
    second = table.do("open_challenge", OTHER_NARRATOR, by=cy, category="mental", difficulty=5)
    table.step("throw", result="win", challenge=first)
    table.do("take_over", challenge=second)
    assert (table.challenge.id, table.challenge.narrator_name, table.challenge.leader) == (
        second,
        "Nadia",
        None,
    )


def test_a_restart_finds_everything_as_it_was(table, store):
    ana, bo = table.cast(Ana={"abilities": {"Brawl": 2}}, Bo={})
    table.do("start_fight", cast=[ana, bo])
    table.do("dose", to=ana, drug="Alcohol")
    table.do("attack", by=ana, against=bo, ability="Brawl")
    assert Table(store).state() == table.state()


def test_overruling_goes_ahead_and_says_so_in_the_log(table):
    ana = table.add("Ana", blood=1)
    refused = table.send("spend", by=ana, blood=2)
    assert refused.overrulable
    table.do("spend", by=ana, blood=2, overrule="A power allows it")
    assert table[ana].blood == 0
    assert table.log[-1] == f"Overruled by Nadia (A power allows it): {refused.sentence}"


def test_only_narrators_overrule_and_nobody_overrules_a_permission(table):
    ana, bo = table.cast(Ana={"blood": 0}, Bo={})
    for actor, do, fields in [
        (table.player(ana), "spend", {"by": ana, "blood": 1}),
        (DOOR, "check_in", {"character": bo}),
        (NARRATOR, "close_night", {}),
    ]:
        with table.refused("forbidden"):
            table.do(do, actor, overrule="I say so", **fields)


def test_a_refusal_part_way_through_a_command_leaves_nothing_behind(table):
    ana = table.add("Ana")
    with table.refused("not_enough_willpower"):
        table.do("spend", by=ana, blood=2, willpower=9)
    assert table[ana].blood == 10


@pytest.mark.parametrize(
    ("message", "code", "cause"),
    [
        ("spend", "malformed", "is an object"),
        ({}, "malformed", "do: Missing"),
        ({"do": "smite"}, "unknown_command", "smite"),
        ({"do": "ring_clock", "kind": "character", "id": "2-1"}, "unknown_command", "ring_clock"),
        ({"do": "add_device", "staff": "1", "device": "x", "label": ""}, "unknown_command", "add_device"),
        ({"do": "spend", "by": "2-1", "blood": -1}, "malformed", "blood: Must be 0 to 999"),
        ({"do": "spend", "by": "2-1", "blood": 1.5}, "malformed", "blood: Not a valid integer"),
        ({"do": "spend", "by": "2-1", "blood": True}, "malformed", "blood: Not a valid integer"),
        ({"do": "spend", "by": "2-1", "blod": 1}, "malformed", "blod: Unknown field"),
        (
            {"do": "spend", "by": "2-1", "blood": 1, "note": "x" * 501},
            "malformed",
            "note: Must be 0 to 500 long",
        ),
        ({"do": "spend", "by": "2-1", "blood": 1, "note": "\ud800"}, "malformed", "can't be printed"),
        ({"do": "spend", "by": "nobody", "blood": 1}, "not_found", "no such character"),
        ({"do": "spend", "by": [[[[[[[[[[[[[]]]]]]]]]]]]]}, "malformed", "nested at most"),
    ],
)
def test_a_bad_command_is_refused_with_its_cause(table, message, code, cause):
    table.add("Ana")
    before = table.state()
    answer = table.engine.handle(ORGANISER, message)
    assert answer.code == code and cause in answer.sentence
    assert table.state() == before


def test_whatever_is_sent_gets_an_answer(table):
    ids = table.cast(Ana={}, Bo={})
    ids += [table.do("start_fight", cast=ids), table.do("attack", by=ids[0], against=ids[1], ability="Brawl")]
    plain = st.sampled_from(
        [*ids, "", "physical", "Brawl", "lethal", "win", None, True, -1, 0, 1, 3, 10**30, 0.5]
    )
    values = plain | st.lists(plain, max_size=2) | st.dictionaries(st.sampled_from(["name", ids[0]]), plain)

    @st.composite
    def messages(draw):
        name = draw(st.sampled_from(sorted(set(Command.KNOWN) - {"close_night"})))
        fields = [field for field in Command.KNOWN[name].__dataclass_fields__ if field.islower()]
        return {"do": name} | draw(st.fixed_dictionaries({}, optional=dict.fromkeys(fields, values)))

    @settings(max_examples=400)
    @given(messages())
    def check(message):
        answer = table.engine.handle(ORGANISER, message)
        assert answer.ok or (answer.code and answer.sentence)

    check()


def test_a_clock_that_fails_to_ring_stops_no_play(table, monkeypatch, caplog):
    ana = table.add("Ana")
    table.do("dose", to=ana, drug="Alcohol", blood=5)
    monkeypatch.setattr("larp.rules.characters.clocks.ring", lambda *_: 1 / 0)
    table.now += 3 * 3600
    table.do("spend", by=ana, blood=1)
    assert table[ana].blood == 9
    assert "failed to ring" in caplog.text
