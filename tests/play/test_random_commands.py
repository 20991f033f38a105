"""Seeded random commands, sensible or not, over several nights and across every part of the game.

Random play taps only what a screen offers. This also gives what none would, overrules it, undoes old
entries, changes the house rules, and lets extras and walk-ins vanish from under the records that name them.
A second test makes sure that this gets past the refusals: it names the commands that it can't get accepted.
"""

import random
from collections import Counter, defaultdict
from contextlib import suppress

import pytest

from larp.play.feeds import snapshot
from larp.play.messages import read
from larp.play.view import View
from larp.rules.command import Command
from larp.rules.core.actor import Role
from larp.rules.core.refusal import Refusal
from larp.rules.model.character import Character
from larp.rules.model.fight import Fight, Fighter
from larp.rules.referee import objection
from tests.play.any_command import COMMANDS, Improviser, commands_in
from tests.play.situations import LAWS_SHEET, LAWS_SITUATIONS, SHEET, SITUATIONS, the_night_is_over
from tests.table import NARRATOR, ORGANISER

STEPS = 500
TRIES = 40
"""Of one command in one situation, at most."""
PATIENCE = 5
"""Tries for each different refusal: a command that always gets the same one needs another situation."""
ROUNDS = 8
"""Through the situations, at most. The search stops as soon as it has found everything."""
SCREENS = ("challenge", "task", "fight", "contest")
"""The kinds of record that have a view of their own."""
NEVER_ACCEPTED = set()
"""The commands that no situation gets accepted. Give each a comment that says why."""
SELDOM = {"close_night", "open_night", "end_scene", "end_fight", "agree_outcome", "call_off", "add_extras"}
OFTEN = {"use_power", "use_own_power", "finish_casting", "throw", "accept", "relent", "grapple", "attack"}
WEIGHTS = [0.4 if one.NAME in SELDOM else 4 if one.NAME in OFTEN else 1 for one in COMMANDS]
WITHIN_A_NIGHT = [situation for situation in SITUATIONS if situation is not the_night_is_over]
BOOKS = {"house": (SHEET, SITUATIONS), "laws_1999": (LAWS_SHEET, LAWS_SITUATIONS)}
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


class RandomCommands:
    def __init__(self, table, seed, book):
        table.book(book)
        self.sheet, self.situations = BOOKS[book]
        self.table, self.chance = table, random.Random(seed)
        self.improviser = Improviser(table, self.chance)

    def giver(self, message):
        who = Command.KNOWN[message["do"]].who
        player = message.get("by") or self.chance.choice(self.improviser.ids("character"))
        has_phone = Role.PLAYER in who and self.table.engine.world.find(("card", player))
        by_phone = has_phone and (
            Role.ORGANISER not in who or ("by" in message and self.chance.random() < 0.7)
        )
        return self.table.player(player) if by_phone else ORGANISER

    def offered(self, players, ids):
        """The commands on those players' phones, and on every narrator's view of those ids."""
        shown = []
        for name, view in View.KNOWN.items():
            if Role.PLAYER in view.who:
                topic = f"{name}/ability" if name == "my_shelf" else name
                shown += [snapshot(self.table.engine, self.table.player(id), topic) for id in players]
            elif Role.NARRATOR in view.who and name != "reference":
                shown += [
                    snapshot(self.table.engine, NARRATOR, f"{name}/{id}")
                    for id in ([""] if view.each else ids)
                ]
        return list(commands_in(shown))


class Bedlam(RandomCommands):
    def __init__(self, table, seed, book):
        super().__init__(table, seed, book)
        self.accepted, self.buttons = set(), []
        powers = table.game.rules.powers
        schools = sorted({power.path or power.discipline for power in powers})
        self.cast = []
        for name in ("Ana", "Bo", "Cy", "Di"):
            sheet = self.sheet | {
                "generation": self.chance.choice([6, 8, 10]),
                "disciplines": self.sheet["disciplines"] | dict.fromkeys(self.chance.sample(schools, 6), 5),
                "rituals": [power.name for power in powers if power.ritual],
            }
            self.cast.append(table.add(name, **sheet))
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
        elif roll < 0.08:
            with suppress(Refusal):  # Whatever has gone before may be in its way.
                chance.choice([*WITHIN_A_NIGHT, *LAWS_SITUATIONS])(table, *chance.sample(self.cast, 3))
        elif roll < 0.2 and self.buttons:
            self._give(self.buttons.pop())
        else:
            self._give(self.improviser.message(chance.choices(COMMANDS, WEIGHTS)[0]))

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

    def _give(self, message):
        table, chance = self.table, self.chance
        answer = table.engine.handle(self.giver(message), message)
        if answer.overrulable and chance.random() < 0.3:
            answer = table.engine.handle(ORGANISER, message | {"overrule": "At random"})
        if answer.ok:
            self.accepted.add(message["do"])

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
        records = [chance.choice(ids(kind)) for kind in SCREENS if ids(kind)]
        offered = self.offered([chance.choice(ids("card"))], [one, f"{one}/{other}", *records])
        chance.shuffle(offered)
        self.buttons = list({command["do"]: command for command in offered}.values())
        assert not [topic for topic in ALWAYS_SHOWN if snapshot(engine, NARRATOR, topic) is None]


class Search(RandomCommands):
    """In each situation, tries every command that has yet to be accepted."""

    def __init__(self, table, seed, book):
        super().__init__(table, seed, book)
        self.wanted = {shape.NAME: shape for shape in COMMANDS if (shape.book or "house") == book}
        self.refusals = defaultdict(Counter)

    def run(self):
        for number in range(ROUNDS):
            for situation in self.situations:
                if self.wanted.keys() - NEVER_ACCEPTED:
                    # Views are slow to build, and nearly every command is found without them.
                    self._explore(situation, with_views=number >= ROUNDS / 2)

    def _explore(self, situation, with_views):
        self._set_up(situation, with_views)
        for name, shape in list(self.wanted.items()):
            if self.improviser.can_fill(shape) and (answer := self._get_accepted(shape)):
                del self.wanted[name]
                if not self.table.send("undo", ORGANISER, entry=answer.revision).ok:
                    self._set_up(situation, with_views)

    def _set_up(self, situation, with_views):
        table, focus = self.table, defaultdict(list)
        before, serial = table.state(), table.engine.world.revision
        one, other, third = (
            table.add(f"{name} {serial}", generation=generation, **self.sheet)
            for name, generation in (("Ana", 10), ("Bo", 8), ("Cy", 10))
        )
        situation(table, one, other, third)
        for (kind, id), record in table.state().items():
            if record is not before.get((kind, id)):
                focus[kind].append(id)
        self.improviser.focus = focus
        ids = [one, f"{one}/{other}", f"{one}/ability", *(id for kind in SCREENS for id in focus[kind])]
        self.buttons = self.offered([one, other], ids) if with_views else []

    def _get_accepted(self, shape):
        offered = [command for command in self.buttons if command["do"] == shape.NAME]
        codes = set()
        for number in range(TRIES):
            self.improviser.whim = self.chance.choice([0, 0.15, 0.4])
            message = offered.pop() if offered else self.improviser.message(shape)
            actor = self.giver(message)
            refusal = self._objection(actor, message)
            if refusal is None:
                return self.table.engine.handle(actor, message).or_raise()
            self.refusals[shape.NAME][refusal.code] += 1
            codes.add(refusal.code)
            if not offered and number >= PATIENCE * len(codes):
                break
        return None

    def _objection(self, actor, message):
        """A refusal costs far less on a copy of the game than in a transaction."""
        try:
            command, _ = read(actor, message)
        except Refusal as refusal:
            return refusal
        return objection(self.table.engine.look(actor), command)


@pytest.mark.parametrize("book", BOOKS)
def test_every_command_is_accepted_somewhere(table, book, caplog):
    search = Search(table, 0, book)
    search.run()
    missed = {name: dict(search.refusals[name]) for name in search.wanted.keys() - NEVER_ACCEPTED}
    assert not missed, (
        f"These commands were never accepted. Their refusals: {missed}\n"
        "If one needs a state of play or a kind of record, add a situation to tests/play/situations.py.\n"
        "If a field needs a name or an id, offer the command in a view, "
        "or teach `Improviser._words` in tests/play/any_command.py.\n"
        "If neither can be done, add the command to NEVER_ACCEPTED."
    )
    assert search.wanted.keys() == NEVER_ACCEPTED, "NEVER_ACCEPTED names a command that is accepted, or gone."
    assert not caplog.records


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("book", BOOKS)
def test_no_command_or_view_raises_anything_but_a_refusal(table, book, seed, caplog):
    bedlam = Bedlam(table, seed, book)
    for number in range(STEPS):
        bedlam.step()
        bedlam.check_records()
        if number % 100 == 99:
            bedlam.check_views()
    assert len(bedlam.accepted) > 40
    assert not caplog.records
