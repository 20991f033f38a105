"""Long tasks: every preset, by throws and by dice."""

import pytest

from larp.rules.character import DeathClock, State, Wounds
from larp.rules.tasks.record import Camp, Task
from tests.table import ORGANISER, OTHER_NARRATOR


class Tracker:
    def __init__(self, table, preset, *team, rivals=(), method="storytelling", **terms):
        def entrants(people):
            return [{"character": one} if isinstance(one, str) else one for one in people]

        self.table = table
        self.id = table.do(
            "start_task", preset=preset, team=entrants(team), rivals=entrants(rivals), method=method, **terms
        )

    @property
    def task(self):
        return self.table.game.get(Task, self.id)

    def do(self, do, **fields):
        return self.table.do(do, task=self.id, **fields)

    def attempt(self, worker=0, **manner):
        return self.do("attempt", turn=self.task.turn, worker=worker, manner=manner)

    def turn(self, *successes):
        for worker, number in enumerate(successes):
            self.attempt(worker, successes=number)

    def dice(self, worker=0):
        return self.task.workers[worker].last.dice


@pytest.fixture
def ana(table):
    attributes = {"Strength": 3, "Dexterity": 2, "Stamina": 3, "Intelligence": 4}
    abilities = {"Athletics": 2, "Computer": 3, "Investigation": 1, "Medicine": 2}
    return table.add("Ana", attributes=attributes, abilities=abilities, willpower=4)


def chase(table, ana, speed=10, **terms):
    return Tracker(table, "Chase", ana, rivals=[{"name": "Guard", "ratings": {"Speed": speed}}], **terms)


def hack(table, ana, **terms):
    return Tracker(table, "Hacking", ana, rivals=[{"name": "Admin"}], target=7, **terms)


def train(table, ana):
    dog = {"name": "Rex", "ratings": {"Willpower": 3, "Intelligence": 1, "Wits": 2}}
    return Tracker(table, "Animal training", ana, rivals=[dog])


def wounded(table, **wounds):
    mo = table.add("Mo", kind="mortal")
    table.do("adjust", character=mo, wounds=wounds, reason="Setting the scene")
    return mo


def next_night(table, *cast):
    table.do("close_night", ORGANISER)
    table.open_night("2027-01-16")
    for character in cast:
        table.do("check_in", character=character)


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
    next_night(table, ana)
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


def test_first_aid_steadies_the_dying_with_one_success(table, ana):
    mo = wounded(table, lethal=7)
    aid = Tracker(table, "First aid", ana, patient=mo)
    aid.turn(1)
    table.wait(10)
    assert (aid.task.target(Camp.DOER), table[mo].death_clock) == (7, DeathClock())
    assert table[mo].state is State.DYING


def test_first_aid_heals_one_bashing_once_a_day(table, ana):
    mo = wounded(table, bashing=2, lethal=1)
    Tracker(table, "First aid", ana, patient=mo).turn(3)
    assert table[mo].wounds == Wounds(bashing=1, lethal=1)
    with table.refused("once_a_day"):
        Tracker(table, "First aid", ana, patient=mo)
    next_night(table, ana, mo)
    Tracker(table, "First aid", ana, patient=mo).turn(2)
    assert table[mo].wounds == Wounds(lethal=1)


def test_one_who_has_had_first_aid_today_can_still_be_steadied(table, ana):
    mo = wounded(table, bashing=1)
    Tracker(table, "First aid", ana, patient=mo).turn(1)
    table.do("adjust", character=mo, wounds={"lethal": 7}, reason="Shot")
    Tracker(table, "First aid", ana, patient=mo).turn(1)
    assert table[mo].death_clock == DeathClock()


@pytest.mark.parametrize(
    ("before", "target", "after"),
    [
        ({"lethal": 2}, 5, Wounds(bashing=1, lethal=1)),
        ({"lethal": 1, "aggravated": 1}, 10, Wounds(lethal=2)),
    ],
)
def test_intensive_care_softens_the_worst_wound_once_a_day(table, ana, before, target, after):
    mo = wounded(table, **before)
    care = Tracker(table, "Intensive care", ana, patient=mo)
    care.turn(target - 1)
    assert table[mo].wounds == Wounds(**before)
    care.turn(1)
    assert table[mo].wounds == after
    with table.refused("once_a_day"):
        Tracker(table, "Intensive care", ana, patient=mo)


def test_care_needs_a_patient_with_a_wound_that_it_treats(table, ana):
    with table.refused("patient_needed"):
        Tracker(table, "First aid", ana)
    with table.refused("not_wounded"):
        Tracker(table, "First aid", ana, patient=ana)
    mo = wounded(table, bashing=1)
    with table.refused("not_wounded"):
        Tracker(table, "Intensive care", ana, patient=mo)


def test_meditation_leaves_its_bonus_until_it_is_used(table, ana):
    Tracker(table, "Meditation", ana).turn(4)
    next_night(table, ana)
    assert [effect.note for effect in table[ana].effects] == ["+1 on the next degeneration test."]


def test_against_poison_a_dramatic_failure_wipes_the_total_and_attempts_may_run_out(table, ana):
    fever = Tracker(table, "Poison or disease", ana, target=10, most_attempts=3, minutes=7 * 24 * 60)
    fever.turn(9)
    fever.attempt(mishap=True)
    fever.turn(9)
    assert (fever.task.outcome, fever.task.time_spent) == ("It isn't done in 3 attempts.", "21 days")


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
    next_night(table, ana)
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
