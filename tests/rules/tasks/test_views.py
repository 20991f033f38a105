"""What narrators are offered for feeding and tasks, and what of tasks, boons and bonds reaches a phone."""

import json
import random

import pytest

from larp.play.engine import Engine
from larp.play.feeds import snapshot
from larp.rules.rulebook.dice import Method
from larp.rules.rulebook.house import shipped_rules
from larp.rules.tasks.record import Task
from tests.table import NARRATOR


def seen(table, topic, by=None):
    return snapshot(table.engine, table.player(by) if by else NARRATOR, topic)


def offered(options):
    return [(one["label"], one["detail"]) for one in options if not one["refusal"]]


def test_each_amount_of_feeding_says_what_it_would_do(table):
    ana = table.add("Ana", blood=0)
    assert offered(seen(table, f"helpings/{ana}/0/Adult")["options"]) == [
        ("1", "Safe"),
        ("2", "Safe"),
        ("3", "Weakens"),
        ("4", "Weakens"),
        ("9", "Hospital"),
        ("10", "Kills"),
    ]
    assert offered(seen(table, f"helpings/{ana}/0/Rat")["options"]) == [("½", "Kills")]


def test_a_vessel_fed_on_before_is_offered_as_it_now_is(table):
    ana = table.add("Ana", blood=3)
    table.do("feed", by=ana, kind="Adult", blood=4)
    (vessel,) = seen(table, f"feeding/{ana}")["bitten"]
    assert vessel["name"] == "Adult, 6 left"
    options = seen(table, f"helpings/{ana}/again/{vessel['id']}")["options"]
    assert offered(options) == [("1", "Hospital"), ("2", "Hospital"), ("3", "Hospital")]


@pytest.mark.parametrize("path", ["", "/x/Adult", "/0/Horse", "/again/9-9", "/²/Adult", "/-1/Adult"])
def test_a_topic_that_names_no_vessel_shows_nothing(table, path):
    assert seen(table, f"helpings/{table.add('Ana')}{path}") is None


def test_a_narrator_is_warned_before_making_a_ghoul_or_killing_a_mortal(table):
    ana, mo = table.cast(Ana={"generation": 8, "blood": 3}, Mo={"kind": "mortal"})
    between = seen(table, f"blood_between/{ana}/{mo}/1")
    assert offered(between["gifts"])[0] == ("Give 1", "Makes a ghoul")
    assert offered(between["drinks"])[-1] == ("Drink 10", "Kills")


def test_the_task_screen_shows_the_pool_the_pace_and_all_that_the_last_roll_did(table):
    ana = table.add("Ana", attributes={"Wits": 4}, abilities={"Investigation": 2})
    terms = {"team": [{"character": ana}], "method": "masquerade"}
    id = table.do("start_task", preset="Crime scene", clues=["Ash.", "A key."], **terms)
    table.do("attempt", task=id, turn=1, manner={"successes": 2})
    task = seen(table, f"task/{id}")
    assert task["news"] == ["Ana, 6 dice at 6: 2 successes (moderate).", "Clue 1: Ash.", "Clue 2: A key."]
    assert (task["pace"], task["camps"][0]["workers"][0]["main"]["detail"]) == ("10 minutes", "6 dice at 6")
    poison = table.do("start_task", preset="Poison or disease", **terms)
    assert seen(table, f"task/{poison}")["pace"] == "1 turn"


def test_a_phone_gets_neither_a_hidden_target_nor_a_clue_that_isnt_freed(table):
    ana = table.add("Ana")
    clues = ["Ash. [ST]The Prince's.[/ST]", "[ST]Planted.[/ST]", "A key."]
    id = table.do("start_task", preset="Crime scene", team=[{"character": ana}], target=9, clues=clues)
    table.do("adjust_effort", task=id, successes=2)
    assert seen(table, "own_tasks", ana)["tasks"] == [
        {
            "id": id,
            "title": "Crime scene",
            "successes": 2,
            "target": None,
            "time_spent": "no time",
            "clues": ["Ash."],
            "verdict": None,
        }
    ]
    table.do("set_terms", task=id, hidden=False)
    assert seen(table, "own_tasks", ana)["tasks"][0]["target"] == 9


def test_a_rivals_phone_shows_nothing_until_allowed_and_never_the_other_side(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    sides = {"team": [{"character": ana}], "rivals": [{"character": bo}]}
    id = table.do("start_task", preset="Hacking", clues=["The password."], **sides)
    table.do("adjust_effort", task=id, successes=3)
    assert seen(table, "own_tasks", bo) == seen(table, f"own_tasks/{ana}", cy) == {"tasks": []}
    table.do("adjust_effort", task=id, camp="rival", shown=True)
    (task,) = seen(table, "own_tasks", bo)["tasks"]
    assert (task["successes"], task["clues"]) == (0, [])


def test_a_finished_task_stays_on_the_phone_with_its_clues(table):
    ana = table.add("Ana")
    id = table.do("start_task", preset="Enigma", team=[{"character": ana}], clues=["The altar."])
    table.do("end_task", task=id, winner="doer")
    (task,) = seen(table, "own_tasks", ana)["tasks"]
    assert (task["verdict"], task["clues"]) == ("Done.", ["The altar."])


def test_a_phone_shows_only_its_own_boons_and_the_bonds_that_it_has_been_told_of(table):
    ana, bo, cy = table.cast(Ana={"status": {"Feared": 2, "[ST]Marked[/ST]": 1}}, Bo={}, Cy={})
    for debtor, creditor, kind in ((ana, bo, "Minor"), (bo, cy, "Major"), (cy, ana, "[ST]Life[/ST]")):
        parties = {"debtor": {"character": debtor}, "creditor": {"character": creditor}}
        table.do("record_boon", kind=kind, description="An alibi. [ST]False.[/ST]", **parties)
    table.do("adjust_bond", thrall=ana, regnant={"character": cy}, steps=3)
    table.do("adjust_bond", thrall=ana, regnant={"character": bo}, steps=1, known=True)
    assert seen(table, "own_standing", ana) == {
        "status": [{"name": "Feared", "times": 2}],
        "owes": [{"other": "Bo", "kind": "Minor", "date": "2027-01-09", "description": "An alibi."}],
        "owed": [],
        "bonds": [{"regnant": "Bo", "steps": 1, "full": 3}],
    }
    assert "Ana" not in json.dumps(seen(table, "own_standing", cy))
    assert seen(table, "own_standing", bo)["bonds"] == []


@pytest.mark.parametrize("method", list(Method))
def test_every_preset_can_be_played_to_its_end_by_the_buttons_offered_and_survives_a_restart(table, method):
    chance = random.Random(1)
    ana, bo, mo = table.cast(Ana={}, Bo={}, Mo={"kind": "mortal"})
    table.do("deal_damage", to=mo, amount=3, harm="lethal")
    for preset in shipped_rules().tasks.presets:
        sides = {
            "team": [{"character": ana}, {"name": "Di"}],
            "rivals": [{"character": bo}] * bool(preset.rival),
        }
        id = table.do("start_task", preset=preset.name, method=method, feet=30, patient=mo, **sides)
        while not (task := seen(table, f"task/{id}"))["outcome"]:
            workers = [worker for camp in task["camps"] for worker in camp["workers"]]
            options = [one for each in workers for one in (each["main"], each["forfeit"], *each["counted"])]
            command = dict(chance.choice([one for one in options if not one["refusal"]])["command"])
            if table.do(command.pop("do"), **command):
                table.win()
            assert task["turn"] < 100
    stored = Engine(table.store).look().finished(Task)
    assert {task.id: task for task in stored} == {task.id: task for task in table.game.finished(Task)}
    assert len(stored) == len(shipped_rules().tasks.presets)
