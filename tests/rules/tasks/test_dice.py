"""Counting dice, and their odds against figures worked out here by other means."""

import itertools
import math
import random
from collections import Counter
from fractions import Fraction

import pytest

from larp.rules.rulebook import dice
from larp.rules.rulebook.dice import Method, Result
from larp.rules.rulebook.house import shipped_rules

RULES = shipped_rules().tasks.dice


@pytest.mark.parametrize(
    ("faces", "difficulty", "result"),
    [
        ((3, 3, 8, 7, 10), 6, Result(successes=3)),
        ((2, 5, 6, 6, 4, 3), 7, Result()),
        ((9, 1, 1, 8, 1), 8, Result()),
        ((1, 3, 4, 3, 7), 8, Result(mishap=True)),
    ],
)
def test_masquerade_ones_cancel_and_botch_only_with_no_success_rolled(faces, difficulty, result):
    assert dice.masquerade(faces, difficulty) == result


@pytest.mark.parametrize(("faces", "successes"), [((5, 6, 7, 8, 9), 2), ((4, 5, 8, 8, 8, 9), 4), ((1, 1), 0)])
def test_storytelling_dice_succeed_on_eight(faces, successes):
    assert dice.storytelling(faces, len(faces), RULES) == Result(successes=successes)


@pytest.mark.parametrize("pool", [0, -3])
def test_a_chance_die_succeeds_on_ten_and_fails_dramatically_on_one(pool):
    results = {face: dice.storytelling((face,), pool, RULES) for face in range(1, 11)}
    assert results == dict.fromkeys(range(2, 10), Result()) | {
        1: Result(mishap=True),
        10: Result(successes=1),
    }
    assert dice.roll(pool, Method.STORYTELLING, RULES, lambda _: 9) == (10,)


def test_pools_of_seven_six_and_six_as_three_actions_are_four_two_and_one():
    assert [pool - dice.split_penalty(k, 3) for k, pool in enumerate((7, 6, 6), 1)] == [4, 2, 1]
    assert dice.split_penalty(1, 1) == 0


def test_successes_are_read_by_degree():
    read = [dice.reading(Result(successes=n), Method.MASQUERADE, RULES) for n in range(7)]
    assert read == [
        "a failure",
        "1 success (marginal)",
        "2 successes (moderate)",
        "3 successes (complete)",
        "4 successes (exceptional)",
        "5 successes (phenomenal)",
        "6 successes (phenomenal)",
    ]
    assert dice.reading(Result(successes=4), Method.STORYTELLING, RULES) == "4 successes"
    assert dice.reading(Result(successes=5), Method.STORYTELLING, RULES) == "5 successes (exceptional)"


def masquerade_odds(pool, difficulty):
    """The multinomial over successes, ones and the rest."""
    hit, one = Fraction(11 - difficulty, 10), Fraction(1, 10)
    odds = Counter()
    for hits in range(pool + 1):
        for ones in range(pool - hits + 1):
            ways = math.comb(pool, hits) * math.comb(pool - hits, ones)
            chance = ways * hit**hits * one**ones * (1 - hit - one) ** (pool - hits - ones)
            odds["botch" if ones and not hits else max(0, hits - ones)] += chance
    return +odds


def storytelling_odds(pool, most):
    """One die gives k ≥ 1 successes by k − 1 tens and an 8 or 9, or by k tens and a miss."""
    die = [Fraction(7, 10)] + [Fraction(27, 100) / 10 ** (k - 1) for k in range(1, most + 1)]
    odds = [Fraction(1)] + [Fraction(0)] * most
    for _ in range(pool):
        odds = [sum(odds[n - k] * die[k] for k in range(n + 1)) for n in range(most + 1)]
    return dict(enumerate(odds))


def named(result):
    return "botch" if result.mishap else result.successes


@pytest.mark.parametrize("difficulty", range(2, 11))
def test_every_masquerade_roll_of_up_to_four_dice_gives_the_exact_odds(difficulty):
    for pool in range(1, 5):
        rolls = itertools.product(range(1, 11), repeat=pool)
        seen = Counter(named(dice.masquerade(faces, difficulty)) for faces in rolls)
        assert {key: Fraction(n, 10**pool) for key, n in seen.items()} == masquerade_odds(pool, difficulty)


def every_roll(pool, most_dice):
    """Walk the server's roller down every run of faces that ends within so many dice."""
    runs = [()]
    while runs:
        run = runs.pop()
        source = iter(run)
        try:
            yield dice.roll(pool, Method.STORYTELLING, RULES, lambda _, source=source: next(source))
        except (StopIteration, RuntimeError):
            runs += [(*run, face) for face in range(10) if len(run) < most_dice]


@pytest.mark.parametrize("pool", [1, 2, 3])
def test_every_storytelling_roll_gives_the_exact_odds_with_tens_rolled_again(pool):
    most, seen = 3, Counter()
    for faces in every_roll(pool, most_dice=pool + most):
        seen[dice.storytelling(faces, pool, RULES).successes] += Fraction(1, 10 ** len(faces))
    assert {n: seen[n] for n in range(most + 1)} == storytelling_odds(pool, most)


@pytest.mark.parametrize("method", [Method.MASQUERADE, Method.STORYTELLING])
def test_the_servers_rolls_of_eight_dice_fall_within_four_deviations_of_the_odds(method):
    source, rolls, pool = random.Random(1), 20_000, 8
    made = (dice.roll(pool, method, RULES, source.randrange) for _ in range(rolls))
    if method is Method.MASQUERADE:
        seen, odds = Counter(named(dice.masquerade(faces, 7)) for faces in made), masquerade_odds(pool, 7)
    else:
        seen = Counter(named(dice.storytelling(faces, pool, RULES)) for faces in made)
        odds = storytelling_odds(pool, 8)
    for outcome, chance in odds.items():
        assert abs(seen[outcome] - rolls * chance) <= 4 * math.sqrt(rolls * chance * (1 - chance)), outcome
