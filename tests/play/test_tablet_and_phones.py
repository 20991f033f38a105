"""Seeded challenges, each played twice: on a narrator's tablet, and in a twin chronicle on two phones.

At every step both must offer the same moves, and after it the characters must be the same. The moves come
from the views, so nothing here knows a rule.
"""

import random
from collections import Counter

import pytest

from larp.play.feeds import snapshot
from larp.rules.characters.traits import traits_left
from larp.rules.model.items import Category
from larp.rules.ruleset import ruleset_of
from tests.screens import options_in
from tests.table import NARRATOR

CHALLENGES = 20
MOST_CHALLENGES = 200
"""Play goes on past `CHALLENGES` only while some kind of move has not been met."""
SWORD = {"name": "Sword", "traits": 2, "skill": "Melee", "damage": 2, "harm": "lethal"}
GUN = {"name": "Gun", "traits": 1, "skill": "Firearms", "damage": 2, "harm": "lethal"}
SHEETS = {
    "Ana": {
        "generation": 8,
        "physical": 12,
        "social": 3,
        "abilities": {"Brawl": 2, "Melee": 2, "Defense": 1},
        "disciplines": {"Potence": 5},
        "adjectives": {"physical": ["Brawny", "Tough", "Quick", "Agile"]},
        "negative_traits": {"physical": ["Lame", "Lame"], "social": ["Shy"]},
        "main_hand": SWORD,
    },
    "Bo": {
        "physical": 4,
        "social": 10,
        "abilities": {"Defense": 2, "Leadership": 2},
        "discipline_retests": ["social", "mental"],
        "disciplines": {"Presence": 1, "Celerity": 5},
        "merits": ["Lucky"],
    },
    "Cy": {"generation": 10, "physical": 4, "social": 3, "abilities": {"Brawl": 1, "Occult": 2}},
    "Di": {"kind": "ghoul", "abilities": {"Firearms": 2, "Leadership": 1}, "main_hand": GUN},
}
OPENINGS = [
    ("open_challenge", "physical", "Brawl"),
    ("open_challenge", "social", "Leadership"),
    ("open_challenge", "mental", "Occult"),
    ("attack", "physical", "Brawl"),
    ("attack", "physical", "Melee"),
    ("attack", "mental", "Firearms"),
]
ON_THE_TABLET = {
    "call_retest": "retest",
    "cancel_retest": "cancel",
    "accept_loss": "accept",
    "give_in": "relent",
}
ONE_SIDED = {"call_off", "refer_challenge"}
"""Only a narrator calls a challenge off, and only a player calls for a narrator."""
NARRATORS_RULINGS = {"by_strength", "speciality"}
THROWING = {"throw", "seal_sign", "report_throw", "let_retest_stand"}
THROW = (("do", "throw"),)
WEIGHTS = {"retest overbid": 0.3, "accept": 0.5, "relent": 0.05, "boost": 0.1, "refresh": 0.3}
WEIGHTS |= {"call_negative": 0.01, "shape_bid": 0.02}
"""Any other move has 1, so that few challenges end before their skill retests."""
MUST_BE_PLAYED = {
    *("retest skill", "retest discipline", "retest willpower", "retest overbid"),
    *("cancel", "accept", "relent", "relent at once", "boost", "refresh"),
    *("sealed", "by_hand", "tie", "tie declared low", "damage", "damage set by a narrator"),
}
OF_ONE_BOOK = {
    "house": {"retest skill fake", "cancel fake"},
    "laws_1999": {"call_negative", "shape_bid", "retest luck", "use_celerity", "bomb"},
}


def move_of(command):
    """What a command does, in words that are the same for the tablet's and the phone's."""
    do = ON_THE_TABLET.get(command["do"], command["do"])
    if do in THROWING:
        return THROW
    unsaid = {"challenge", "prompt", "by"} if do == "accept" else {"challenge", "prompt"}
    return tuple(
        sorted((name, value) for name, value in (command | {"do": do}).items() if name not in unsaid)
    )


def kind_of(move):
    fields = dict(move)
    return " ".join(filter(None, (fields["do"], fields.get("level"), fields.get("fake") and "fake")))


class Screens:
    def __init__(self, table):
        self.table = table

    def offered(self, actor, topic):
        options = options_in(snapshot(self.table.engine, actor, topic))
        return [option["command"] for option in options if option["refusal"] is None]

    def moves(self):
        shared = (one for one in self.commands() if one["do"] not in ONE_SIDED)
        return {move_of(one): one for one in shared if NARRATORS_RULINGS.isdisjoint(one)}

    def tap(self, command, **more):
        return self.table.engine.handle(self.giver(command), command | more).or_raise().made


class Tablet(Screens):
    def giver(self, command):
        return NARRATOR

    def open(self, do, **fields):
        self.id = self.table.do(do, **fields)

    @property
    def shown(self):
        return snapshot(self.table.engine, NARRATOR, f"challenge/{self.id}")

    def commands(self):
        return self.offered(NARRATOR, f"challenge/{self.id}")


class Phones(Screens):
    def giver(self, command):
        return self.table.player(command["by"])

    def open(self, do, answer, by, against, **fields):
        self.pair = (by, against)
        proposal = {
            "do": "propose_challenge",
            "by": by,
            "against": self.table[against].name,
            "what": "A test",
        }
        self.tap(proposal, attack=do == "attack", **fields)
        answers = self.offered(self.table.player(against), "my_proposals")
        self.id = self.tap(next(one for one in answers if one["answer"] == answer))

    def commands(self):
        return [one for id in self.pair for one in self.offered(self.table.player(id), "my_challenges")]

    def throws(self):
        """Each phone's choices, once the leader has let any retest stand."""
        for command in self.commands():
            if command["do"] == "let_retest_stand":
                self.tap(command)
        throws = [one for one in self.commands() if one["do"] in THROWING]
        return [[one for one in throws if one["by"] == id] for id in self.pair]

    def settle_hits(self, figure):
        hits = snapshot(self.table.engine, NARRATOR, "hits")
        for id, hit in hits.items():
            self.table.do("settle_hit", hit=id, **(figure or hit["damage"]))
        return bool(hits)


class Twins:
    def __init__(self, one, other, seed, book):
        self.tablet, self.phones = Tablet(one), Phones(other)
        self.tables, self.chance, self.played = (one, other), random.Random(seed), Counter()
        for table in self.tables:
            table.book(book)
            table.settings(
                phones={"challenges_to_one": MOST_CHALLENGES, "challenges_in_all": MOST_CHALLENGES}
            )
            self.ids = table.cast(**SHEETS)

    def play_a_challenge(self):
        chance, tablet, phones = self.chance, self.tablet, self.phones
        by, against = chance.sample(self.ids, 2)
        self._recover(by, against)
        do, category, ability = chance.choice(OPENINGS)
        fields = {"by": by, "against": against, "category": category, "ability": ability}
        answer = self._pick({"sealed": 6, "by_hand": 6, "relent": 1}, {"relent": "relent at once"}.get)
        figure = {"amount": chance.randrange(4), "harm": "aggravated"}
        figure = figure if do == "attack" and chance.random() < 0.4 else None
        tablet.open(do, **fields, **({"damage": figure} if figure else {}))
        phones.open(do, answer, **fields)
        if answer == "relent" and (relent := tablet.moves().get(move_of({"do": "relent", "by": against}))):
            tablet.tap(relent)
        while self._step(figure):
            pass
        if phones.settle_hits(figure):
            self.played["damage set by a narrator" if figure else "damage"] += 1
        assert tablet.table.challenge.leader == phones.table.challenge.leader
        self._compare(self.ids)

    def _recover(self, *pair):
        """Wounds and spends are carried into the next challenge, until they would stop it."""
        for id in pair:
            one = self.tablet.table[id]
            worn_out = min(traits_left(one, category) for category in Category) < 2
            worn_out |= bool(one.spent_dots) and ruleset_of(self.tablet.table.game).pools.LOSES_TRAITS
            if worn_out or not one.can_act or not one.willpower or one.blood < 3:
                sheet = {"wounds": {}, "dead": False, "blood": 5, "willpower": one.sheet.willpower}
                sheet["traits_lost"] = {category.value: [] for category in Category}
                sheet["dots_left"] = dict(one.sheet.abilities)
                for table in self.tables:
                    table.do("adjust", character=id, reason="A rest", **sheet)
        for table in self.tables:
            table.wait(table.game.rules.retry_minutes)

    def _pick(self, weights, kind_of):
        """What has been played least is likeliest, so that a short run meets the rare moves."""
        kinds = {one: kind_of(one) or one for one in weights}
        odds = [weight * (1 if self.played[kinds[one]] > 1 else 8) for one, weight in weights.items()]
        (picked,) = self.chance.choices(list(weights), odds)
        self.played[kinds[picked]] += 1
        return picked

    def _step(self, figure):
        on_tablet, on_phones = self.tablet.moves(), self.phones.moves()
        if figure:  # The tablet has it from the start, which leaves no blow to pull.
            on_phones = {move: one for move, one in on_phones.items() if "pulls_blow" not in one}
        assert set(on_tablet) == set(on_phones), self.tablet.shown["story"]
        if not on_tablet:
            return False
        self._compare(self.phones.pair)
        move = self._pick({move: WEIGHTS.get(kind_of(move), 1) for move in on_tablet}, kind_of)
        if move == THROW:
            self._throw(on_tablet[move])
        else:
            self.tablet.tap(on_tablet[move])
            self.phones.tap(on_phones[move])
        return True

    def _throw(self, throw):
        chance, shown = self.chance, self.tablet.shown
        firsts, seconds = self.phones.throws()
        first = chance.choice(firsts)
        if "sign" in first:
            second = chance.choice(seconds)
            thrown = {"result": None, "signs": [first["sign"], second["sign"]]}
            tie = first["sign"] == second["sign"]
            self.played.update(sign for sign in thrown["signs"] if sign == "bomb")
        else:
            second = next(one for one in seconds if one["result"] == first["result"])
            thrown, tie = {"result": first["result"]}, first["result"] == "tie"
        declarers = [side for side in shown["sides"] if side["number"] > 0 and chance.random() < 0.3]
        declared = {
            side["id"]: chance.randrange(side["number"]) for side in declarers if shown["can_declare"]
        }
        self.tablet.tap(throw, declare=declared, **thrown)
        for command in chance.sample([first, second], 2):
            self.phones.tap(command, declare=declared.get(command["by"]))
        if tie:
            self.played["tie declared low" if declared else "tie"] += 1

    def _compare(self, ids):
        for id in ids:
            assert self.tablet.table[id] == self.phones.table[id], self.tablet.shown["story"]


@pytest.fixture
def twin(another_table):
    with another_table() as table:
        yield table


@pytest.mark.parametrize(("seed", "book"), list(enumerate(OF_ONE_BOOK)))
def test_the_same_challenges_leave_the_same_sheets(table, twin, seed, book, caplog):
    twins, wanted = Twins(table, twin, seed, book), MUST_BE_PLAYED | OF_ONE_BOOK[book]
    for number in range(MOST_CHALLENGES):
        if number < CHALLENGES or wanted - twins.played.keys():
            twins.play_a_challenge()
    assert not wanted - twins.played.keys()
    assert not caplog.records
