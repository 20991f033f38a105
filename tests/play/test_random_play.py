"""Seeded random play over whatever the screens offer, checking at each step what must always hold."""

import json
import random
from collections import Counter

import msgspec
import pytest

from larp.play.feeds import snapshot
from larp.play.live import Live
from larp.rules.challenge.record import Challenge
from larp.rules.characters.cards import Card
from larp.rules.core.actor import Role
from larp.rules.model.character import MAIN_SCENE, Character
from larp.rules.model.chronicle import Scene
from larp.rules.model.fight import Fight, Fighter
from larp.rules.rulebook.generation import limits_now
from larp.rules.rulebook.house import RULESETS
from tests.play.edits import edited
from tests.screens import options_in, views_for
from tests.table import NARRATOR, ORGANISER

STEPS = 250
CUT_SHORT = {"relent", "call_off", "burn_virtue", "end_fight", "leave_fight"}
"""Tapped seldom, so that challenges and fights get somewhere."""
STAKE = {
    "name": "Stake [ST]SECRET[/ST]",
    "traits": 1,
    "skill": "Melee",
    "damage": 1,
    "wooden": True,
    "pocket": True,
}
SHEETS = {
    "Ana": {
        "generation": 8,
        "physical": 11,
        "abilities": {"Brawl": 3, "Melee": 2, "Athletics": 2, "Defense": 1},
        "disciplines": {"Potence": 2, "Celerity": 2, "Protean": 2},
        "main_hand": STAKE,
    },
    "Bo": {
        "social": 9,
        "abilities": {"Defense": 2, "Leadership": 2, "Medicine": 1},
        "disciplines": {"Presence": 2, "Dominate": 2, "Auspex": 2},
        "discipline_retests": ["social"],
        "carried": [{"name": "Fan", "traits": 2, "category": "social", "notes": "[ST]SECRET[/ST]"}],
    },
    "Cy": {"generation": 10, "physical": 3, "abilities": {"Brawl": 1}, "disciplines": {"Obfuscate": 2}},
    "Di": {"kind": "mortal", "abilities": {"Firearms": 2}},
}


class Playtest:
    def __init__(self, table, seed):
        self.table, self.random = table, random.Random(seed)
        hidden = {"notes": "Known. [ST]SECRET[/ST]", "staff_notes": "SECRET"}
        self.ids = [
            table.add(name, clan=f"Clan of {name}", **hidden, **sheet) for name, sheet in SHEETS.items()
        ]
        self.accepted, self.set_up = set(), table.engine.world.revision
        self.most_open = Counter(self.ids)
        """One challenge each, or more where a narrator has overruled that."""
        self.screens = {id: {} for id in (*self.ids, "tablet")}
        self.live = Live(table.engine, self._receive, lambda *_: pytest.fail("Nobody should be dropped."))
        for id in self.ids:
            self.live.join(id, table.player(id))
            self.live.watch(id, views_for(Role.PLAYER))
        self.live.join("tablet", NARRATOR, edits=True)
        self.live.watch("tablet", ["cast", "open_challenges", "last_action", "log", f"in_play/{self.ids[0]}"])

    def _receive(self, watchers, message):
        text = msgspec.json.encode(message).decode()
        for watcher in watchers:
            if watcher != "tablet":
                self._check_secrets(watcher, text)
            screen, push = self.screens[watcher], json.loads(text)
            screen |= push["views"]
            for topic, edits in push.get("edits", {}).items():
                screen[topic] = edited(screen[topic], edits)
            for topic, parts in push.get("parts", {}).items():
                screen[topic] = {id: part for id, part in (screen[topic] | parts).items() if part is not None}

    def step(self):
        actor, offered = self._offered()
        if not offered or self.random.random() < 0.12:
            self._stir()
        elif self.random.random() < 0.1:
            self._undo_an_older_entry()
        else:
            enabled = [option for option in offered if option["refusal"] is None]
            among = enabled if enabled and self.random.random() < 0.8 else offered
            weights = [0.1 if option["command"]["do"] in CUT_SHORT else 1 for option in among]
            self._tap(actor, self.random.choices(among, weights)[0])
        self.most_open |= self._challenging()
        self._check_bounds()

    def _offered(self):
        game, chance = self.table.game, self.random
        one, other = chance.sample(self.ids, 2)
        challenges, fights = game.all(Challenge), game.all(Fight)
        if challenges and chance.random() < 0.75:
            actor, topics = NARRATOR, [f"challenge/{chance.choice(challenges).id}"]
        elif chance.random() < 0.15:
            actor, topics = self.table.player(one), views_for(Role.PLAYER)
        else:
            latest = [record.id for record in (self.table.challenge, *fights) if record]
            ids = [one, f"{one}/{other}", *latest, *(f"{fight.id}/{one}/{other}" for fight in fights)]
            actor, topics = NARRATOR, [f"{name}/{id}" for name in views_for(Role.NARRATOR) for id in ids]
            chance.shuffle(topics)
        offered = []
        for topic in topics:
            offered += options_in(snapshot(self.table.engine, actor, topic))
            if offered and not actor.is_player:
                break
        return actor, offered

    def _tap(self, actor, option):
        table, refusal = self.table, option["refusal"]
        before = table.state()
        answer = table.engine.handle(actor, option["command"])
        assert answer.code == (refusal["code"] if refusal else ""), (option, answer)
        if actor.is_player:
            self._check_secrets(actor.id, answer.sentence)
        if not answer.ok:
            assert table.state() == before
            if not (answer.overrulable and self.random.random() < 0.3):
                return
            answer = table.engine.handle(actor, option["command"] | {"overrule": "Playing at random"})
        if answer.ok:
            self.accepted.add(option["command"]["do"])
            entry = table.store.entries(most=1)[0]
            if entry.serial == answer.revision and entry.undoable and self.random.random() < 0.15:
                table.do("undo", ORGANISER, entry=entry.serial)
                assert table.state() == before

    def _undo_an_older_entry(self):
        table, actor = self.table, ORGANISER
        lines = snapshot(table.engine, actor, "log")["lines"][:15]
        serials = [line["serial"] for line in lines if line["undoable"] and line["serial"] > self.set_up]
        if not serials:
            return
        serial = self.random.choice(serials)
        chain = snapshot(table.engine, actor, f"undoing/{serial}")
        answer = table.send(
            "undo", actor, entry=serial, with_later=[line["serial"] for line in chain["later"]]
        )
        assert answer.sentence == (chain["refusal"] or "")
        self.accepted |= {"undo"} if answer.ok else set()
        assert all(self.most_open[id] >= open for id, open in self._challenging().items())
        self._check_what_commands_keep_true()

    def _challenging(self):
        """How many actions each character has open."""
        challenges = [one for one in self.table.game.all(Challenge) if one.test == "traits"]
        return Counter(
            by for by, _ in {(one.challenger.character, one.subject or one.id) for one in challenges}
        )

    def _check_what_commands_keep_true(self):
        game = self.table.game
        names = [one.name for one in game.all(Character)]
        assert len(set(names)) == len(names)
        assert {one.id for one in game.all(Fighter)} == {id for one in game.all(Fight) for id in one.members}
        if frenzied := [one for one in game.all(Character) if one.frenzy]:
            standing = (entry for entry in self.table.store.entries() if entry.undone_by is None)
            events = [event for entry in standing for event in entry.events]
            ending = f"The scene ends: {game.get(Scene, MAIN_SCENE).name}."
            last_end = max(
                (place for place, event in enumerate(events) if event.sentence == ending), default=0
            )
            seized = {id for event in events[last_end:] if event.code == "frenzy" for id in event.about}
            assert all(one.id in seized for one in frenzied if one.scene == MAIN_SCENE)

    def _stir(self):
        """What a narrator does that isn't one ready-made button. It may well be refused."""
        chance, table = self.random, self.table
        one, other = chance.sample(self.ids, 2)
        do, fields = chance.choice(
            [
                ("start_fight", {"cast": self.ids, "apart": False}),
                ("attack", {"by": one, "against": other, "ability": chance.choice(["Brawl", "Melee"])}),
                ("grapple", {"by": one, "against": other, "action": "start"}),
                (
                    "open_challenge",
                    {"by": one, "category": "social", "ability": "Leadership", "difficulty": 5},
                ),
                ("frenzy_test", {"cast": [one], "kind": chance.choice(["rage", "fear"]), "difficulty": 4}),
                ("deal_damage", {"to": one, "amount": 3, "harm": chance.choice(["bashing", "aggravated"])}),
                ("dose", {"to": one, "drug": chance.choice(["Cocaine", "Quaaludes"])}),
                ("gain", {"by": one, "blood": 5, "willpower": 2, "note": "[ST]SECRET[/ST]"}),
                ("adjust", {"character": one, "wounds": {}, "dead": False, "reason": "SECRET"}),
                ("set_daylight", {"daylight": chance.random() < 0.3}),
                ("end_scene", {}),
                ("end_frenzy", {"character": one}),
            ]
        )
        table.send(do, **fields)
        table.wait(chance.choice([0, 0, 1, 20]))

    def _check_bounds(self):
        game = self.table.game
        for one in game.all(Character):
            assert 0 <= one.blood <= limits_now(one, game.rules).blood_pool
            assert 0 <= one.willpower <= one.sheet.willpower
            assert min(vars(one.wounds).values()) >= 0 and one.wounds.total <= one.sheet.health_levels
            assert all(spent > 0 for spent in one.spent_dots.values())
            assert all(game.character(grip.other).grip_with(one.id) for grip in one.grips)

    def _check_secrets(self, id, sent):
        game = self.table.game
        others = [game.character(other) for other in self.ids if other != id]
        cards = [game.get(Card, other.id) for other in others]
        secrets = ["SECRET", *(other.sheet.clan for other in others)]
        secrets += [code for card in cards for code in (card.secret, card.private_code, card.issue)]
        assert not [secret for secret in secrets if secret in sent], sent

    def check_screens(self):
        """The pushes alone have kept every screen just as a fresh load would find it."""
        for watcher, screen in self.screens.items():
            actor = NARRATOR if watcher == "tablet" else self.table.player(watcher)
            assert screen == {topic: snapshot(self.table.engine, actor, topic) for topic in screen}


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("book", RULESETS)
def test_random_play(table, book, seed, caplog):
    table.book(book)
    playtest = Playtest(table, seed)
    for number in range(STEPS):
        playtest.step()
        if number % 5 == 0:
            playtest.check_screens()
    assert {"throw", "accept", "undo"} <= playtest.accepted
    assert not caplog.records
