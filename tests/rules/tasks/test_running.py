"""What every task shares: its method, its team, and a narrator's changes."""

import pytest

from larp.rules.tasks.record import Camp
from tests.rules.tasks.tracker import Tracker, chase, hack
from tests.table import OTHER_NARRATOR


@pytest.mark.parametrize(("wipes", "left"), [(False, 2), (True, 0)])
def test_a_botch_may_wipe_a_tasks_total(table, ana, wipes, left):
    climb = Tracker(table, "Climbing", ana, feet=60, method="masquerade", difficulty=8)
    climb.do("set_terms", botch_wipes=wipes)
    climb.attempt(faces=[8, 9, 2, 3, 7])
    climb.attempt(faces=[1, 3, 4, 3, 7])
    assert climb.task.doer.successes == left


def test_a_throw_is_a_static_challenge_worth_one_success(table, ana):
    search = Tracker(table, "Crime scene", ana, target=3, method="throws", difficulty=10)
    search.attempt()
    assert table.challenge.title == "Ana tests Mental, Investigation at difficulty 10, for Crime scene"
    with table.refused("stale"):
        search.attempt()
    table.step("throw", result="lose")
    table.step("retest", by=ana, level="skill")
    table.win()
    search.attempt()
    table.lose()
    search.attempt()
    table.step("call_off")
    assert (search.task.doer.successes, search.task.time_spent) == (1, "20 minutes")


def test_a_throw_won_outright_counts_at_once_and_extra_dice_ease_it(table, ana):
    climb = Tracker(table, "Climbing", ana, feet=10, minutes=4, method="throws", difficulty=4)
    climb.attempt()
    assert (table.challenge.difficulty, climb.task.winner) == (1, Camp.DOER)


def test_throws_and_dice_are_never_mixed(table, ana):
    run = chase(table, ana, method="throws")
    for manner in ({"faces": [8]}, {"successes": 2}, {"willpower": True}):
        with table.refused("mixed_methods"):
            run.attempt(**manner)
    with table.refused("no_sheet"):
        run.attempt(1)
    run.attempt(1, successes=1)


def test_ending_a_task_calls_off_its_throw(table, ana):
    search = Tracker(table, "Research", ana, method="throws")
    search.attempt()
    search.do("end_task")
    assert (table.challenge.finished, search.task.outcome) == (True, "It is given up.")


def test_a_team_adds_its_successes_in_the_same_story_time(table, ana):
    study = Tracker(table, "Research", ana, target=10)
    study.do("join_task", entrant={"character": table.add("Bo")})
    with table.refused("already_working"):
        study.do("join_task", entrant={"name": "bo"})
    study.turn(2, 3)
    study.attempt(0, successes=1)
    study.do("leave_task", worker=1)
    assert (study.task.doer.successes, study.task.turn, study.task.time_spent) == (6, 3, "1 hour")
    with table.refused("last_worker"):
        study.do("leave_task", worker=0)


def test_two_narrators_taps_on_one_attempt_count_once(table, ana):
    study = Tracker(table, "Research", ana, target=10)
    study.turn(2)
    with table.refused("stale"):
        table.do("attempt", OTHER_NARRATOR, task=study.id, turn=1, manner={"successes": 2})


def test_a_rating_typed_later_moves_the_other_sides_target(table, ana):
    run = chase(table, ana)
    run.do("set_pool", worker=1, ratings={"speed": 14})
    assert run.task.target(Camp.DOER) == 14


def test_a_target_taken_from_the_other_sides_traits_starts_hidden(table, ana):
    assert Tracker(table, "Chase", ana, rivals=[table.add("Bo")]).task.hidden
    assert not chase(table, ana, hidden=False).task.hidden


def test_a_narrator_can_adjust_the_total_or_rule_a_winner(table, ana):
    study, job = Tracker(table, "Research", ana, target=4), hack(table, ana)
    study.do("adjust_effort", successes=3)
    study.do("adjust_effort", target=-1)
    job.do("end_task", winner="rival")
    assert (study.task.winner, job.task.outcome) == (Camp.DOER, "The hacker is kept out.")


def test_a_task_outlasts_the_night_and_an_extra_who_was_in_it(table, ana):
    table.do("add_extras", template="Thug", count=1)
    run = Tracker(table, "Chase", ana, rivals=[{"name": "Thug 1"}])
    assert run.task.workers[1].hand.character
    run.turn(3, 1)
    table.next_night(ana)
    run.attempt(1)
    assert run.task.story[-1].startswith("Thug 1, ")


def test_an_organisers_own_preset_runs_without_code(table, ana):
    safe = {
        "name": "Safecracking",
        "doer": {"pool": ["Dexterity", "Computer"], "mishap": "wipes"},
        "minutes": 5,
    }
    table.settings(tasks={"presets": [safe]})
    job = Tracker(table, "safecracking", ana, target=2)
    job.turn(2)
    assert (job.dice(), job.task.time_spent) == (5, "5 minutes")


def test_leaving_and_rejoining_gives_no_second_attempt_in_the_turn(table, ana):
    climb = Tracker(table, "Climbing", ana, table.add("Bo"), feet=200)
    climb.attempt(successes=1)
    climb.do("leave_task", worker=0)
    climb.do("join_task", entrant={"character": ana})
    with table.refused("stale"):
        climb.attempt(2, successes=1)
    climb.attempt(1, successes=1)
    climb.attempt(2, successes=1)
    assert (climb.task.turn, climb.task.doer.successes) == (2, 3)


def test_staff_only_text_in_a_title_stays_out_of_sentences(table, ana):
    search = Tracker(table, "Crime scene", ana, title="The alley [ST]staged[/ST]", method="throws")
    search.attempt()
    assert table.challenge.title.endswith("for The alley")
    assert "[ST]" not in str(table.log)
