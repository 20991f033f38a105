"""The ready-made tasks, from a climb to a work of art."""

import pytest

from larp.rules.tasks.record import Camp
from tests.rules.tasks.tracker import Tracker, chase, hack, train


def test_a_sixty_foot_climb_in_the_rain_is_six_dice_for_six_successes_in_twelve_minutes(table, ana):
    climb = Tracker(table, "Climbing", {"character": ana, "modifier": -1}, feet=60, minutes=3)
    for successes in (1, 2, 0, 3):
        climb.turn(successes)
    assert (climb.dice(), climb.task.target(Camp.DOER)) == (6, 6)
    assert (climb.task.winner, climb.task.time_spent) == (Camp.DOER, "12 minutes")


def test_extra_minutes_give_three_dice_at_most_and_part_of_ten_feet_counts(table, ana):
    climb = Tracker(table, "Climbing", ana, feet=61, minutes=9)
    climb.turn(0)
    assert (climb.dice(), climb.task.target(Camp.DOER)) == (8, 7)


def test_chased_at_speed_ten_one_to_one_is_caught(table, ana):
    run = chase(table, ana)
    run.turn(1, 1)
    assert (run.task.winner, run.task.outcome) == (Camp.RIVAL, "The quarry is caught.")


def test_eight_to_four_is_forty_yards_ahead_and_ten_to_eight_is_away(table, ana):
    run = chase(table, ana)
    run.turn(8, 4)
    assert (run.task.yards_ahead, run.task.finished) == (40, False)
    run.turn(2, 4)
    assert (run.task.outcome, run.task.time_spent) == ("The quarry is away.", "2 turns")


def test_a_catch_beats_an_escape_in_the_same_turn(table, ana):
    run = chase(table, ana)
    run.attempt(0, successes=10)
    assert not run.task.finished
    run.attempt(1, successes=10)
    assert run.task.winner is Camp.RIVAL


def test_a_pursuer_needs_one_success_and_gains_nothing_by_rolling_first(table, ana):
    run = chase(table, ana)
    run.turn(0, 0)
    run.attempt(1, successes=2)
    run.attempt(0, successes=3)
    assert (run.task.finished, run.task.turn) == (False, 3)


@pytest.mark.parametrize(("speed", "dice"), [(8, (5, 4)), (7, (6, 4)), (4, (7, 4)), (13, (5, 5))])
def test_each_full_three_of_speed_ahead_adds_a_die(table, ana, speed, dice):
    run = chase(table, ana, speed)
    run.turn(1, 0)
    assert (run.dice(0), run.dice(1)) == dice


def test_ten_yards_of_lead_is_a_success_and_another_action_forfeits_the_roll(table, ana):
    run = chase(table, ana, lead=35)
    run.do("forfeit_attempt", turn=1, worker=0)
    run.attempt(1, successes=2)
    assert (run.task.doer.successes, run.task.yards_ahead, run.task.turn) == (3, 10, 2)


def test_after_rolls_of_three_and_two_hacker_and_admin_need_four_and_five(table, ana):
    job = hack(table, ana)
    job.turn(3, 2)
    assert (job.dice(), job.task.needs(Camp.DOER), job.task.needs(Camp.RIVAL)) == (7, 4, 5)
    assert job.task.time_spent == "30 minutes"


def test_a_hackers_dramatic_failure_locks_them_out_of_that_system_for_a_day(table, ana):
    job = hack(table, ana, title="The bank")
    job.attempt(modifier=-7, faces=[1])
    assert job.task.outcome == "The hacker is locked out for a day."
    with table.refused("locked_out"):
        hack(table, ana, title="the bank")
    hack(table, ana, title="The morgue")
    table.next_night(ana)
    hack(table, ana, title="The bank")


def test_an_admins_dramatic_failure_lets_the_hacker_in(table, ana):
    job = hack(table, ana)
    job.attempt(1, mishap=True)
    assert (job.task.winner, job.task.outcome) == (Camp.DOER, "The admin lets the hacker in.")


def test_hacking_needs_no_admin_but_a_chase_needs_a_pursuer(table, ana):
    job = Tracker(table, "Hacking", ana, target=5)
    job.turn(5)
    assert job.task.outcome == "The hacker is in."
    with table.refused("rival_needed"):
        Tracker(table, "Chase", ana)
    with table.refused("unusual_target"):
        Tracker(table, "Hacking", ana, target=11)


def test_trainer_and_animal_each_need_the_others_willpower_and_a_tie_starts_over(table, ana):
    lesson = train(table, ana)
    assert [lesson.task.target(camp) for camp in Camp] == [3, 4]
    lesson.turn(3, 4)
    assert (lesson.task.finished, lesson.task.doer.successes, lesson.task.rival.successes) == (False, 0, 0)
    lesson.turn(3, 3)
    assert (lesson.task.outcome, lesson.task.time_spent) == ("The trick is learnt.", "2 days")


def test_a_gap_of_more_days_than_its_intelligence_starts_over(table, ana):
    lesson = train(table, ana)
    for _ in range(2):
        lesson.turn(1, 0)
        lesson.do("pass_days", days=1)
    assert lesson.task.doer.successes == 2
    lesson.do("pass_days", days=1)
    assert (lesson.task.doer.successes, lesson.task.time_spent) == (0, "5 days")


def test_an_animal_learns_as_many_tricks_as_its_wits(table, ana):
    for _ in range(2):
        train(table, ana).turn(3, 0)
    with table.refused("learnt_enough"):
        train(table, ana)


def test_each_success_at_a_crime_scene_frees_the_next_clue(table, ana):
    clues = ["Ash. [ST]The Prince's.[/ST]", "[ST]A planted glove.[/ST]", "A ticket.", "A key."]
    search = Tracker(table, "Crime scene", ana, target=5, clues=clues)
    search.turn(0)
    search.turn(3)
    assert (search.task.hidden, search.task.freed, search.task.time_spent) == (True, 3, "20 minutes")
    assert table.told(ana)[1:] == ["A clue: Ash.", "A clue: A ticket."]


def test_a_task_that_isnt_shown_tells_the_player_nothing(table, ana):
    Tracker(table, "Crime scene", ana, target=3, clues=["Ash."], shown=False).turn(3)
    assert table.told(ana) == ["Ana checks in."]


def test_an_enigma_gives_nothing_until_it_is_solved(table, ana):
    riddle = Tracker(table, "Enigma", ana, target=3, clues=["Under the altar."])
    with table.refused("pool_needed"):
        riddle.attempt()
    riddle.do("set_pool", pool=["Intelligence", "Investigation"])
    riddle.turn(2)
    assert (riddle.dice(), riddle.task.freed) == (5, 0)
    riddle.turn(1)
    assert (riddle.task.freed, riddle.task.time_spent) == (1, "2 hours")


@pytest.mark.parametrize(("successes", "more"), [(7, False), (8, True)])
def test_research_five_over_the_target_gives_more(table, ana, successes, more):
    study = Tracker(table, "Research", ana, target=3)
    study.turn(successes)
    assert ("gives more" in study.task.outcome) is more


def test_repair_loses_a_die_without_tools_and_a_dramatic_failure_adds_to_the_target(table, ana):
    job = Tracker(table, "Repair", ana, target=4)
    job.do("set_terms", conditions=["No tools"])
    job.attempt(mishap=True)
    assert (job.dice(), job.task.target(Camp.DOER)) == (1, 5)


def test_a_dramatic_failure_ruins_a_work_of_art(table, ana):
    work = Tracker(table, "Art", ana, target=9)
    work.attempt(mishap=True)
    assert (work.task.winner, work.task.outcome) == (None, "The work is ruined.")
    with table.refused("closed"):
        work.turn(9)
