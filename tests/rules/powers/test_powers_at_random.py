"""Any power on anyone, in any state: a challenge can always be closed, and undo puts everything back."""

import random

import pytest

from larp.rules.challenge.record import Challenge
from larp.rules.characters.power_uses import Casting
from larp.rules.model.character import Character
from larp.rules.model.fight import Fight
from larp.rules.rulebook.generation import limits_now

ANYWAY = {"overrule": "Playing at random"}


def moves(table, chance, cast):
    one, *others = chance.sample(cast, len(cast))
    power = chance.choice(table.game.rules.powers)
    choice = chance.choice(power.choices or [""])
    use = {
        "by": one,
        "power": power.key,
        "choice": choice,
        "targets": others[: chance.randint(1, 2)] if power.takes_targets(choice) else [],
        "extra": chance.randint(0, 3) if power.variable_pool else 0,
        "difficulty": chance.choice([None, 1, 5]),
        "successes": chance.randint(1, 6),
    }
    yield from [("use_power", use | ANYWAY)] * 6
    yield "attack", {"by": one, "against": others[0], "ability": "Brawl"}
    yield "adjust", {"character": one, "wounds": {}, "dead": False, "blood": 10, "reason": "Up again"}
    yield "start_fight", {"cast": cast, "apart": False}
    yield "end_scene", {}
    for fight in table.game.all(Fight):
        yield "next_round", {"fight": fight.id, "round": fight.round}
    for casting in table.game.all(Casting):
        yield "finish_casting", {"casting": casting.id, "difficulty": 5, **ANYWAY}


@pytest.mark.parametrize("seed", range(3))
def test_powers_at_random(table, seed):
    chance = random.Random(seed)
    cast = table.cast(Ana={"generation": 7}, Bo={}, Cy={"kind": "ghoul"}, Di={"kind": "mortal"})
    used = 0
    for _ in range(150):
        do, fields = chance.choice(list(moves(table, chance, cast)))
        before = table.state()
        answer = table.send(do, **fields)
        used += answer.ok and do == "use_power"
        if answer.ok and chance.random() < 0.15:
            table.do("undo", entry=answer.revision)
            assert table.state() == before
        while (still_open := table.game.all(Challenge)) and chance.random() < 0.9:
            winner = chance.choice(["challenger", "challenger", "defender"])
            table.step("rule_result", challenge=still_open[0].id, winner=winner, reason="At random")
        table.wait(chance.choice([0, 0, 0, 30]))
        assert all(due > table.now for due in table.engine.world.deadlines.values())
        for one in table.game.all(Character):
            assert 0 <= one.blood <= limits_now(one, table.game.rules).blood_pool
            assert len({effect.id for effect in one.effects}) == len(one.effects)
    assert used > 50
