"""Change only a rival's secrets, and everything sent to a player is the same.

Two halls play the same taps. They may part only where the rules themselves show something at the table:
who leads a tie or that it is thrown again, and whether an overbid holds.
"""

import random
import shutil
from collections import Counter
from contextlib import ExitStack, closing

import msgspec
import pytest

from larp.play.feeds import snapshot
from larp.play.live import Live
from larp.play.view import View
from larp.rules.challenge.record import Challenge
from larp.rules.core.actor import Role
from larp.rules.phones.hands import Hands
from larp.rules.phones.hits import Hit
from larp.store.folder import DataFolder
from tests.rules.phones.phone import Phone
from tests.table import NARRATOR, Table

TOPICS = sorted(name for name, view in View.KNOWN.items() if Role.PLAYER in view.who)
LEAST_GAMES, MOST_GAMES, TAPS = 12, 60, 50
KINDS = [
    {"category": "physical", "ability": "Brawl"},
    {"category": "physical", "ability": "Melee", "attack": True},
    {"category": "social", "ability": "Intimidation"},
    {"category": "mental"},
]


def secrets(dice):
    def some(*names):
        return {name: dice.randint(1, 4) for name in names if dice.random() < 0.6}

    return {
        "clan": dice.choice(["Brujah", "Ventrue", "Tremere"]),
        "generation": dice.randint(8, 13),
        "willpower": dice.randint(2, 8),
        "blood": dice.randint(1, 10),
        "abilities": some("Brawl", "Melee", "Defense", "Intimidation"),
        "disciplines": some("Potence", "Celerity", "Auspex"),
        "discipline_retests": dice.choice([[], ["social"], ["social", "mental"]]),
        "main_hand": dice.choice([None, {"name": "Cane", "skill": "Melee", "traits": 2, "damage": 1}]),
        "notes": f"Owes {dice.random()}",
        **{category: dice.randint(3, 16) for category in ("physical", "social", "mental")},
    }


class Hall:
    """Ana and a bystander watch every view that a player can."""

    def __init__(self, store, bos_secrets):
        self.table = table = Table(store)
        abilities = {"Brawl": 3, "Defense": 3, "Intimidation": 2}
        self.ana = Phone(table, "Ana", generation=8, physical=8, social=8, mental=8, abilities=abilities)
        self.bo = Phone(table, "Bo", **bos_secrets)
        self.cy = Phone(table, "Cy")
        self.sent = {"Ana": [], "Cy": []}
        live = Live(table.engine, self._send, drop=None)
        for one in (self.ana, self.cy):
            live.join(one.name, one.actor)
            live.watch(one.name, TOPICS)

    def _send(self, watchers, message):
        for watcher in watchers:
            self.sent[watcher].append(msgspec.json.decode(msgspec.json.encode(message)))

    def tap(self, who, command):
        phone = getattr(self, who, None)
        answer = self.table.engine.handle(phone.actor if phone else NARRATOR, command)
        if phone is self.ana:
            self.sent["Ana"].append(answer)
        return answer

    def options(self, who):
        views = [
            snapshot(self.table.engine, getattr(self, who).actor, one)
            for one in ("my_proposals", "my_challenges")
        ]
        return list(options_in(views))

    def news(self):
        sent, self.sent = self.sent, {"Ana": [], "Cy": []}
        return sent

    @property
    def standing(self):
        return [(one.leader, one.waiting) for one in self.table.game.all(Challenge)]


def options_in(shown):
    if isinstance(shown, dict) and "refusal" in shown:
        yield shown
    elif isinstance(shown, dict | list):
        for inner in shown.values() if isinstance(shown, dict) else shown:
            yield from options_in(inner)


def as_it_looks(command):
    """A faked retest and a real one are the same call, and what Bo spends in private is no call at all."""
    if command["do"] in ("boost", "refresh"):
        return "nothing"
    return str(sorted((name, value) for name, value in command.items() if name != "fake"))


def next_tap(dice, halls):
    """Who taps, and the command in each hall."""
    first = halls[0]
    game = first.table.game
    if hits := game.all(Hit):
        return "narrator", [{"do": "settle_hit", "hit": hits[0].id, "amount": 0, "harm": "lethal"}] * 2
    if not first.options("ana") and not game.all(Challenge):
        who, rival = dice.choice([("ana", "Bo"), ("bo", "Ana")])
        by = getattr(first, who).id
        return who, [
            {"do": "propose_challenge", "by": by, "against": rival, "what": "Pride", **dice.choice(KINDS)}
        ] * 2
    if (running := game.all(Challenge)) and dice.random() < 0.08:
        step = {"challenge": running[0].id}
        asked = [{"do": "step_in"}] + [{"do": "ask_for_throws", "calls": True}] * 3
        thrown = {"do": "throw", "result": "tie", "prompt": running[0].prompt}
        return "narrator", [dice.choice([*asked, thrown]) | step] * 2
    if dice.random() < 0.5:  # Ana also taps what is barred, to be told why.
        who, pairs = "ana", [[one["command"]] * 2 for one in first.options("ana")]
    else:
        ours, theirs = (
            {as_it_looks(one["command"]): one["command"] for one in hall.options("bo") if not one["refusal"]}
            for hall in halls
        )
        who, pairs = "bo", [[ours[call], theirs[call]] for call in ours if call in theirs]
    if not pairs:
        return "narrator", [
            {"do": "ask_for_throws", "calls": True, "challenge": running[0].id}
        ] * 2 if running else []
    return who, dice.choices(pairs, [weight(pair[0]) for pair in pairs])[0]


def weight(command):
    """Toward ties and long challenges, where there is most to give away."""
    if command["do"] in ("give_in", "refer_challenge", "withdraw_challenge") or command.get("answer") in (
        "relent",
        "narrator",
    ):
        return 1
    return 40 if {"rock", "tie", "skill", "let_retest_stand", "accept_loss"} & set(command.values()) else 12


def play(dice, halls, compared):
    assert halls[0].news() == halls[1].news()
    for _ in range(TAPS):
        who, commands = next_tap(dice, halls)
        revision = halls[0].table.engine.world.revision
        answers = [hall.tap(who, command) for hall, command in zip(halls, commands, strict=False)]
        happened = str([entry.sentences for entry in halls[0].table.store.entries(after=revision)])
        ours, theirs = (hall.news() for hall in halls)
        assert ours["Cy"] == theirs["Cy"] == []
        if halls[0].standing != halls[1].standing:
            assert "A tie" in happened or "overbids" in happened
            return
        assert ours == theirs, commands
        if answers and answers[0].ok:
            compared[f"{who} {commands[0]['do']}"] += 1
            compared["tie"] += "A tie" in happened
            compared["overbid"] += "overbids" in happened
            compared["faked in one hall"] += who == "bo" and commands[0].get("fake") != commands[1].get(
                "fake"
            )


@pytest.fixture
def twins(tmp_path, empty_database):
    with ExitStack() as stores:

        def hall(bos_secrets):
            folder = DataFolder(tmp_path / str(len(list(tmp_path.iterdir()))))
            shutil.copy(empty_database, folder.database)
            return Hall(stores.enter_context(closing(folder.open())), bos_secrets)

        yield lambda *both: [hall(one) for one in both]


def test_a_rivals_secrets_change_nothing_that_a_player_is_sent(twins):
    """It plays on until every kind of move has been compared, so that it can't pass by showing little."""
    calls = ("seal_sign", "report_throw", "call_retest", "cancel_retest", "let_retest_stand", "accept_loss")
    expected = {f"{who} {call}" for who in ("ana", "bo") for call in calls}
    expected |= {"tie", "overbid", "faked in one hall", "narrator ask_for_throws"}
    compared = Counter()
    for seed in range(MOST_GAMES):
        dice = random.Random(seed)
        play(dice, twins(secrets(dice), secrets(dice)), compared)
        if seed + 1 >= LEAST_GAMES and expected <= set(+compared):
            break
    assert expected <= set(+compared)


def test_nor_does_the_sign_that_a_rival_has_sealed(twins):
    halls = twins({}, {})
    for hall, sign in zip(halls, ("rock", "paper"), strict=True):
        id = hall.ana.challenge(hall.bo)
        hall.bo.step("seal_sign", sign=sign)
    assert halls[0].news() == halls[1].news()
    for topic in ("log", "on_phones", f"phones_of/{id}", f"challenge/{id}"):
        assert len({str(snapshot(hall.table.engine, NARRATOR, topic)) for hall in halls}) == 1


def test_nor_does_a_rivals_state_before_they_answer(twins):
    halls = twins({}, {})
    for hall, dead in zip(halls, (True, False), strict=True):
        hall.table.do("adjust", character=hall.bo.id, dead=dead, reason="In the next room")
        hall.tap("ana", {"do": "propose_challenge", "by": hall.ana.id, "against": "Bo", "what": "Pride"})
    assert halls[0].news() == halls[1].news()


def test_nor_do_the_totals_and_declarations_of_those_who_act_later_in_a_fight(twins):
    halls = twins({"physical": 7, "abilities": {"Melee": 3}}, {"physical": 2})
    for hall, target in zip(halls, ("ana", "cy"), strict=True):
        hall.table.do("start_fight", cast=[hall.ana.id, hall.bo.id, hall.cy.id])
        hall.bo.do("declare_action", round=1, target=getattr(hall, target).id)
    assert halls[0].news()["Ana"] == halls[1].news()["Ana"]


def test_dominate_sends_its_victims_phone_nothing_at_all(twins):
    (hall,) = twins({"generation": 7, "disciplines": {"Dominate": 2}})
    table = hall.table
    hall.news()
    table.do("take_up_challenge", proposal=hall.bo.propose(hall.ana, power="Mesmerize"))
    table.do("ask_for_throws", challenge=table.challenge.id, calls=True)
    assert table.game.get(Hands, table.challenge.id).cast == (hall.bo.id,)
    table.win()
    assert [effect.name for effect in hall.ana.character.effects] == ["Mesmerize"]
    assert hall.news()["Ana"] == []


def test_a_call_for_help_reaches_no_other_phone(twins):
    (hall,) = twins({})
    hall.news()
    hall.table.do("claim_call", call=hall.bo.do("call_for_help", note="Ana's player frightens me"))
    assert hall.news() == {"Ana": [], "Cy": []}
