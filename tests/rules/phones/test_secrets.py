"""Change only a rival's secrets, and everything sent to a player is the same.

Two halls play the same taps. They may part only where the rules themselves show something at the table:
who leads a tie or that it is thrown again, and whether an overbid holds. Where traits are bid: a draw, who
has the Bomb, whether a negative trait was rightly called, and that a defender has nothing to bid.
"""

import random
from collections import Counter
from contextlib import ExitStack

import msgspec
import pytest

from larp.play.feeds import snapshot
from larp.play.live import Live
from larp.play.views.wall import on_the_wall
from larp.rules.challenge.record import Challenge, Seat
from larp.rules.challenge.throws import has_bomb
from larp.rules.core.actor import Role
from larp.rules.phones.hands import Hands
from larp.rules.phones.hits import Hit
from larp.rules.phones.proposals import Proposal
from tests.rules.phones.phone import Phone
from tests.screens import options_in, views_for
from tests.table import NARRATOR

LEAST_GAMES, MOST_GAMES, TAPS = 5, 60, 50
SHOWN_AT_THE_TABLE = ("A tie", "overbids", "Bomb", "rightly", "wrongly", "trait to bid")
PRIVATE_SPENDS = ("boost", "refresh", "use_prowess", "use_celerity", "ignore_pain")
CALLS = ("seal_sign", "report_throw", "call_retest", "cancel_retest", "let_retest_stand", "accept_loss")
KINDS = [
    {"category": "physical", "ability": "Brawl"},
    {"category": "physical", "ability": "Melee", "attack": True},
    {"category": "social", "ability": "Intimidation"},
    {"category": "mental"},
]


def secrets(dice):
    def some(*names):
        return {name: dice.randint(1, 4) for name in names if dice.random() < 0.8}

    return {
        "clan": dice.choice(["Brujah", "Ventrue", "Tremere"]),
        "generation": dice.randint(8, 13),
        "willpower": dice.randint(2, 8),
        "blood": dice.randint(1, 10),
        "abilities": some("Brawl", "Melee", "Defense", "Intimidation"),
        "disciplines": some("Potence", "Celerity", "Auspex"),
        "discipline_retests": dice.choice([[], ["social"], ["social", "mental"]]),
        "main_hand": dice.choice([None, {"name": "Cane", "skill": "Melee", "traits": 2, "damage": 1}]),
        "adjectives": {"physical": dice.sample(["Brawny", "Quick", "Tough", "Agile"], 3)},
        "negative_traits": {
            category: [word] * dice.choice([0, 1, 1, 2, 9])
            for category, word in (("physical", "Clumsy"), ("social", "Shy"), ("mental", "Witless"))
        },
        "merits": dice.choice([[], ["Lucky"]]),
        "notes": f"Owes {dice.random()}",
        **{category: dice.randint(3, 16) for category in ("physical", "social", "mental")},
    }


class Hall:
    """Ana and a bystander watch every view that a player can."""

    def __init__(self, table, bos_secrets, book):
        self.table = table
        table.book(book)
        abilities = {"Brawl": 3, "Defense": 3, "Intimidation": 2}
        self.ana = Phone(table, "Ana", generation=8, physical=8, social=8, mental=8, abilities=abilities)
        self.bo = Phone(table, "Bo", **bos_secrets)
        self.cy = Phone(table, "Cy")
        self.sent = {"Ana": [], "Cy": []}
        live = Live(table.engine, self._send, drop=None)
        for one in (self.ana, self.cy):
            live.join(one.name, one.actor)
            live.watch(one.name, views_for(Role.PLAYER))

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
        game = self.table.game
        return [
            (
                one.leader,
                one.waiting,
                one.drawn,
                [has_bomb(game, one, seat) for seat in Seat],
                self._calls(one),
            )
            for one in game.all(Challenge)
        ]

    def _calls(self, challenge):
        lines = self.table.game.get(Hands, challenge.id).lines
        return [line for line in lines if line.endswith(("rightly.", "wrongly."))]

    @property
    def wall(self):
        return on_the_wall(self.table.game)


def as_it_looks(command):
    """A faked retest and a real one are the same call, and what Bo spends in private is no call at all."""
    if command["do"] in PRIVATE_SPENDS:
        return "nothing"
    if "adjective" in command or "pulls_blow" in command:
        return "a change of bid"
    return str(sorted((name, value) for name, value in command.items() if name != "fake"))


def next_tap(dice, halls, compared):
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
    awaited = [id for one in running for id in game.get(Hands, one.id).awaited(one)]
    awaited += [one.defender for one in game.all(Proposal)]
    if dice.random() < {(first.ana.id,): 0.92, (first.bo.id,): 0.08}.get(tuple(awaited), 0.5):
        # Ana also taps what is barred, to be told why.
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
    return who, dice.choices(pairs, [weight(pair[0]) * urgency(who, *pair, compared) for pair in pairs])[0]


def urgency(who, ours, theirs, compared):
    """What has yet to be compared comes first, so that a short run meets the rare moves."""
    rare = ours["do"] in CALLS and not compared[f"{who} {ours['do']}"]
    rare |= ours.get("level") == "skill" and not compared[f"{'bo' if who == 'ana' else 'ana'} cancel_retest"]
    return 30 if rare or (ours.get("fake") != theirs.get("fake") and not compared["faked in one hall"]) else 1


def weight(command):
    """Toward ties and long challenges, where there is most to give away."""
    if command["do"] in ("give_in", "refer_challenge", "withdraw_challenge") or command.get("answer") in (
        "relent",
        "narrator",
    ):
        return 1
    if command["do"] in ("call_negative", "shape_bid"):
        return 12 if command.get("trait") in ("Clumsy", "Shy", "Witless") else 1
    return 40 if {"rock", "tie", "skill", "let_retest_stand", "accept_loss"} & set(command.values()) else 12


def play(dice, halls, compared):
    assert halls[0].news() == halls[1].news()
    for _ in range(TAPS):
        who, commands = next_tap(dice, halls, compared)
        revision = halls[0].table.engine.world.revision
        answers = [hall.tap(who, command) for hall, command in zip(halls, commands, strict=False)]
        entries = [entry for hall in halls for entry in hall.table.store.entries(after=revision)]
        happened = str([entry.sentences for entry in entries])
        if len({str([bombs for _, _, _, bombs, _ in hall.standing if any(bombs)]) for hall in halls}) > 1:
            happened += " The Bomb is to be had in one hall."
        ours, theirs = (hall.news() for hall in halls)
        assert ours["Cy"] == theirs["Cy"] == []
        assert halls[0].wall == halls[1].wall
        if who == "bo" and {answer.code for answer in answers} == {None, "no_traits"}:
            return  # In one hall Bo has made no challenge, which is his to know.
        if halls[0].standing != halls[1].standing:
            assert any(words in happened for words in SHOWN_AT_THE_TABLE), happened
            return
        assert ours == theirs, commands
        if answers and answers[0].ok:
            compared[f"{who} {commands[0]['do']}"] += 1
            compared["right call"] += who == "ana" and "rightly" in happened
            compared["tie"] += "A tie" in happened
            compared["overbid"] += "overbids" in happened
            compared["faked in one hall"] += who == "bo" and commands[0].get("fake") != commands[1].get(
                "fake"
            )


@pytest.fixture
def twins(another_table):
    with ExitStack() as tables:

        def halls(*both, book="house"):
            return [Hall(tables.enter_context(another_table()), one, book) for one in both]

        yield halls


@pytest.mark.parametrize(
    ("book", "its_own"),
    [("house", {"faked in one hall"}), ("laws_1999", {"right call", "bo call_negative", "bo shape_bid"})],
)
def test_a_rivals_secrets_change_nothing_that_a_player_is_sent(twins, book, its_own):
    """It plays on until every kind of move has been compared, so that it can't pass by showing little."""
    expected = {f"{who} {call}" for who in ("ana", "bo") for call in CALLS}
    expected |= {"tie", "overbid", "narrator ask_for_throws", *its_own}
    compared = Counter()
    for seed in range(MOST_GAMES):
        dice = random.Random(seed)
        play(dice, twins(secrets(dice), secrets(dice), book=book), compared)
        if seed + 1 >= LEAST_GAMES and expected <= set(+compared):
            break
    assert expected <= set(+compared)


def test_nor_does_how_often_a_rival_holds_a_negative_trait_or_whether_they_can_cover_it(twins):
    halls = twins(
        *({"negative_traits": {"physical": ["Lame"] * times}} for times in (1, 9)), book="laws_1999"
    )
    for hall in halls:
        hall.ana.challenge(hall.bo)
        hall.ana.step("call_negative", trait="Lame")
    assert halls[0].news() == halls[1].news()
    assert [hall.table.challenge.challenger.bid.bonus for hall in halls] == [0, 5]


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


def test_nor_does_the_wall_show_more_of_a_fight_than_its_order(twins):
    halls = twins({"physical": 7, "blood": 2, "abilities": {"Melee": 3}}, {"physical": 6})
    for hall, target in zip(halls, ("ana", "cy"), strict=True):
        hall.table.do("start_fight", cast=[hall.ana.id, hall.bo.id, hall.cy.id])
        hall.bo.do("declare_action", round=1, target=getattr(hall, target).id)
    assert halls[0].wall["fights"] and halls[0].wall == halls[1].wall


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
