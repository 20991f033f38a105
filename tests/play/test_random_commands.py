"""Seeded random commands, sensible or not, over several nights and across every part of the game.

Random play taps only what a screen offers. This also gives what none would, overrules it, undoes old
entries, changes the house rules, and lets extras and walk-ins vanish from under the records that name them.
"""

import random

import pytest

from larp.play.feeds import snapshot
from larp.play.view import View
from larp.rules.character import Character
from larp.rules.core.actor import Role
from larp.rules.fight.records import Fight, Fighter
from tests.play.any_command import COMMANDS, Improviser
from tests.table import NARRATOR, ORGANISER

STEPS = 1200
SELDOM = {"close_night", "open_night", "end_scene", "end_fight", "agree_outcome", "call_off", "add_extras"}
OFTEN = {"use_power", "use_own_power", "finish_casting", "throw", "accept", "relent", "grapple", "attack"}
WEIGHTS = [0.4 if one.NAME in SELDOM else 4 if one.NAME in OFTEN else 1 for one in COMMANDS]
ALWAYS_SHOWN = ["calls", "waiting_purchases", "notices", "customs", "paid_boons", "ended_tasks", "log"]
"""Lists that one bad record would blank for everyone."""
HOUSE_RULES = [
    {"powers": []},
    {"drugs": [], "armoury": []},
    {"torpor_hours": {"7": 1}, "triple_wins_against_players": True},
    {"generations": [{"generation": 13, "trait_limit": 4, "blood_pool": 3, "most_dots": 2}]},
    {"tasks": {"presets": [], "rolls": []}},
    {"experience": {"price_list": "", "night_awards": []}},
]


class Bedlam:
    def __init__(self, table, seed):
        self.table, self.chance = table, random.Random(seed)
        self.improviser = Improviser(table, self.chance)
        self.accepted = set()
        powers = table.game.rules.powers
        schools = sorted({power.path or power.discipline for power in powers})
        for name in ("Ana", "Bo", "Cy", "Di"):
            table.add(
                name,
                generation=self.chance.choice([6, 8, 10]),
                abilities={"Brawl": 3, "Defense": 2, "Occult": 2},
                disciplines=dict.fromkeys(self.chance.sample(schools, 6), 5),
                rituals=[power.name for power in powers if power.ritual],
            )
        table.add("Ed", kind="mortal")
        table.add("Flo", kind="ghoul", check_in=False)

    def step(self):
        table, chance = self.table, self.chance
        if table.game.open_night is None and chance.random() < 0.2:
            self._open_again()
        elif (roll := chance.random()) < 0.04:
            self._undo()
        elif roll < 0.05:
            table.wait(chance.choice([1, 10, 120]))
        elif roll < 0.0505:
            table.settings(**chance.choice(HOUSE_RULES))
        else:
            self._give(chance.choices(COMMANDS, WEIGHTS)[0])

    def _open_again(self):
        table = self.table
        table.open_night() if self.chance.random() < 0.6 else table.do("reopen_night", ORGANISER)
        for one in table.game.all(Character):
            table.send("check_in", character=one.id)
            table.send("adjust", character=one.id, wounds={}, dead=False, blood=8, reason="A fresh start")

    def _undo(self):
        revision = self.table.engine.world.revision
        entry = max(1, revision - self.chance.randrange(12))
        later = list(range(entry, revision + 1)) if self.chance.random() < 0.5 else []
        self.table.send("undo", ORGANISER, entry=entry, with_later=later)

    def _give(self, shape):
        table, chance = self.table, self.chance
        message, players = self.improviser.message(shape), self.improviser.ids("card")
        if shape.NAME == "propose_challenge":
            message["against"] = table.game.name(message["against"])
        by_phone = Role.PLAYER in shape.who and message.get("by") in players and chance.random() < 0.7
        actor = table.player(message["by"]) if by_phone else ORGANISER
        answer = table.engine.handle(actor, message)
        if answer.overrulable and chance.random() < 0.3:
            answer = table.engine.handle(ORGANISER, message | {"overrule": "At random"})
        if answer.ok:
            self.accepted.add(shape.NAME)

    def check_records(self):
        game = self.table.game
        assert all(due > self.table.now for due in game.world.deadlines.values())
        fighting = {id: fight.id for fight in game.all(Fight) for id in fight.members}
        assert fighting == {fighter.id: fighter.fight for fighter in game.all(Fighter)}
        for one in game.all(Character):
            assert min(one.blood, one.willpower, *vars(one.wounds).values()) >= 0
            assert all(game.character(grip.other).grip_with(one.id) for grip in one.grips)
            if game.open_night is None:
                assert not (one.grips or one.over_limit or one.steps_lost or one.frenzy)

    def check_views(self):
        engine, chance, ids = self.table.engine, self.chance, self.improviser.ids
        one, other = chance.sample(ids("character"), 2)
        phone = self.table.player(chance.choice(ids("card")))
        records = [
            chance.choice(ids(kind)) for kind in ("challenge", "task", "fight", "contest") if ids(kind)
        ]
        for name, view in View.KNOWN.items():
            if Role.PLAYER in view.who:
                snapshot(engine, phone, name)
            elif Role.NARRATOR in view.who and name != "reference":
                for id in [""] if view.each else [one, f"{one}/{other}", *records]:
                    snapshot(engine, NARRATOR, f"{name}/{id}")
        assert not [topic for topic in ALWAYS_SHOWN if snapshot(engine, NARRATOR, topic) is None]


@pytest.mark.parametrize("seed", range(3))
def test_no_command_or_view_raises_anything_but_a_refusal(table, seed, caplog):
    bedlam = Bedlam(table, seed)
    for number in range(STEPS):
        bedlam.step()
        bedlam.check_records()
        if number % 100 == 99:
            bedlam.check_views()
    assert len(bedlam.accepted) > len(COMMANDS) / 3
    assert not caplog.records
