"""A table to play at: the real write path on a real database, with a clock that the test moves."""

import datetime
import random
from contextlib import contextmanager

import msgspec

from larp.play.engine import Engine
from larp.rules.challenge.record import Challenge
from larp.rules.characters.cards import Card
from larp.rules.command import Command
from larp.rules.core.actor import Actor, Role
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.rules.model.character import Character
from larp.rules.model.sheet import Sheet
from larp.rules.night.settings import SetHouseRules
from larp.rules.rulebook.generation import limits_of
from larp.rules.rulebook.house import shipped_rules

ORGANISER = Actor(Role.ORGANISER, "olga", "Olga")
NARRATOR = Actor(Role.NARRATOR, "nadia", "Nadia")
OTHER_NARRATOR = Actor(Role.NARRATOR, "niko", "Niko")
DOOR = Actor(Role.DOOR, "dot", "Dot")


class Table:
    """
    ana, bo = table.cast(Ana={"physical": 9, "abilities": {"Brawl": 2}}, Bo={})
    table.do("open_challenge", by=ana, against=bo, category="physical", ability="Brawl")
    table.step("throw", result="tie")
    with table.refused("leading"):
        table.step("retest", by=ana, level="skill")
    assert table[ana].dots_left("Brawl") == 2
    """

    def __init__(self, store, seed=0):
        # In local time, so that dates and exports are the same in every time zone.
        self.now = datetime.datetime(2027, 1, 15, 8).timestamp()
        self.store = store
        self.engine = Engine(store, lambda: self.now, random.Random(seed))

    @property
    def game(self):
        return self.engine.look(NARRATOR)

    def __getitem__(self, id):
        return self.game.get(Character, id)

    # Setting the scene

    def settings(self, **changes):
        """Change house rules, tonight's too. A dict for a section, like `phones`, changes only its keys."""
        rules = msgspec.to_builtins(self.game.rules, str_keys=True)
        for name, value in changes.items():
            is_section = hasattr(getattr(self.game.rules, name, None), "__dataclass_fields__")
            rules[name] = rules[name] | value if is_section else value
        self.do("set_house_rules", ORGANISER, rules=rules, tonight_too=True)

    def book(self, key):
        """Play another rule set, with its shipped tables. Call it before the night opens."""
        self.do(SetHouseRules(rules=shipped_rules(key)), ORGANISER)

    def open_night(self, date="2027-01-09"):
        return self.do("open_night", ORGANISER, date=date)

    def next_night(self, *cast, **door):
        """Close tonight, open a night a week later, and check those characters in."""
        self.do("close_night", ORGANISER)
        self.open_night("2027-01-16")
        for id in cast:
            self.do("check_in", character=id, **door)

    def add(self, name, *, blood=None, player="", check_in=True, **sheet):
        """A character, checked in to a night that is opened if need be. Willpower follows the generation."""
        if check_in and not self.game.open_night:
            self.open_night()
        sheet = {"name": name, **sheet}
        if self.game.rules.ruleset == "laws_1999":
            sheet.setdefault("humanity", 3)
        if sheet.get("kind", "vampire") == "vampire":
            sheet.setdefault("generation", 13)
            sheet.setdefault("willpower", limits_of(parse(Sheet, sheet), self.game.rules).starting_willpower)
        id = self.do("add_character", ORGANISER, sheet=sheet, player=player)
        if check_in and not sheet.get("npc"):
            self.do("check_in", ORGANISER, character=id, throw="win")
        if blood is not None:
            self.do("adjust", ORGANISER, character=id, blood=blood, reason="Setting the scene")
        return id

    def cast(self, **sheets):
        return [self.add(name, **sheet) for name, sheet in sheets.items()]

    def player(self, id):
        """The actor on that character's phone."""
        return Actor(Role.PLAYER, id, self[id].name, self.game.get(Card, id).issue)

    # Playing

    def send(self, do, actor=NARRATOR, /, **fields):
        """The answer to a command, named as on the wire or given as an object."""
        if isinstance(do, Command):
            return self.engine.execute(actor, do, **fields)
        return self.engine.handle(actor, {"do": do, **fields})

    def do(self, do, actor=NARRATOR, /, **fields):
        """As `send`, but a refusal is raised. Returns the id of whatever was made."""
        return self.send(do, actor, **fields).or_raise().made

    def step(self, do, actor=NARRATOR, /, **fields):
        """Answer the prompt of the latest challenge, or of the one named."""
        challenge = (
            self.game.get(Challenge, fields.pop("challenge")) if "challenge" in fields else self.challenge
        )
        return self.do(do, actor, challenge=challenge.id, prompt=challenge.prompt, **fields)

    def win(self):
        self.step("throw", result="win")
        self.step("accept")

    def lose(self):
        self.step("throw", result="lose")
        self.step("accept")

    def wait(self, minutes):
        self.now += minutes * 60
        self.engine.ring_clocks()

    @contextmanager
    def refused(self, code=None):
        """The command within must be refused, with that code if one is given, and change nothing."""
        revision = self.engine.world.revision
        try:
            yield
        except Refusal as refusal:
            assert code in (None, refusal.code), f"Refused as {refusal.code}, not {code}: {refusal}"
        else:
            raise AssertionError("It was accepted.")
        assert self.engine.world.revision == self.store.head().revision == revision

    # Looking

    @property
    def challenge(self):
        """The latest challenge, open or closed."""
        every = [*self.game.all(Challenge), *self.game.finished(Challenge)]
        return max(every, key=lambda challenge: [int(part) for part in challenge.id.split("-")], default=None)

    @property
    def log(self):
        return [sentence for entry in self.store.entries() for sentence in entry.sentences]

    def told(self, id):
        return [sentence for entry in self.store.entries() for sentence in entry.told_to(id)]

    def effects_on(self, id):
        return [effect.name for effect in self[id].effects]

    def state(self):
        """Every record, to compare before and after."""
        world = self.engine.world
        shelves = (*world.live.values(), *world.finished.values())
        return {record.key: record for shelf in shelves for record in shelf.values()}
