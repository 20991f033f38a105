"""The benchmark's troupe, and what it does: narrators run challenges and fights while players spend."""

import random
import time

from larp.rules.characters.cards import Card
from larp.rules.rulebook.house import DEFAULT_RULESET
from tests.bench.crowd import Client
from tests.server import cookie_signer, token_for
from tests.table import Table

# What the real screens watch. tests/browser/test_topics.py keeps these true.
FRAME = ["cast", "open_challenges", "night", "last_action", "calls", "alerts"]
FRAME += ["fresh_blows", "held_clocks"]
WAITING = ["on_phones", "proposals", "hits", "gain_requests", "stake_chances"]
HOME = [*FRAME, *WAITING, "latest", "scenes", "fights", "castings", "open_tasks", "purchases_waiting_count"]
PHONE = [
    *("my_status", "my_turn", "my_challenges", "my_proposals", "my_notices", "my_asks", "my_latest"),
    "my_fresh_blow",
]


def at_challenge(id):
    return [*FRAME, f"challenge/{id}", f"phones_of/{id}"]


def at_fight(id, up, target=None):
    aiming = [f"{name}/{up}/{target}" for name in ("clash", "blows", "powers")] if target else []
    return [*FRAME, *WAITING, f"fight/{id}", f"fight_news/{id}", f"fighter/{up}", "castings", *aiming]


SHEET = {
    "generation": 8,
    "physical": 9,
    "social": 7,
    "mental": 7,
    "blood_pool": 999,  # So that nobody runs dry, however long the run.
    "blood_per_round": 99,
    "health_levels": 99,
    "abilities": {"Brawl": 999, "Defense": 999, "Melee": 3, "Athletics": 2, "Etiquette": 3, "Occult": 2},
    "disciplines": {"Potence": 2, "Celerity": 2, "Presence": 2},
    "notes": "A few lines of background, as most sheets have. " * 6,
}
FIGHTERS = 4


def sheet_for(book, taps=0):
    """Under the 1999 book a lost throw costs a trait, so there are enough for a narrator's `taps`."""
    if book == DEFAULT_RULESET:
        return SHEET
    return SHEET | {"physical": min(999, SHEET["physical"] + taps // 3), "track": [33, 33, 33]}


def table_for(store, book):
    table = Table(store)
    table.now = time.time()
    if book != DEFAULT_RULESET:
        table.book(book)
    return table


def gather(store, staff, players, history, book=DEFAULT_RULESET, commands=0):
    """Returns the narrators' clients, and the players' with their characters."""
    table, sheet = table_for(store, book), sheet_for(book, commands // staff)
    ids = [table.add(f"Character {n}", player=f"Player {n}", **sheet) for n in range(players)]
    for n in range(history):
        table.do("gain" if n % 2 else "spend", by=ids[n // 2 % players], blood=1, key=f"past {n}")
    sign = cookie_signer(store)
    tablets = [
        Client(n, auth={"token": token_for(table.engine, "narrator", f"Narrator {n}")}, topics=HOME)
        for n in range(staff)
    ]
    phones = {
        id: Client(
            staff + n, cookie=f"larp={sign({'card': [id, table.game.get(Card, id).issue]})}", topics=PHONE
        )
        for n, id in enumerate(ids)
    }
    return tablets, phones


def scripts(tablets, phones):
    """Each yields a client and its next command, and is sent the answer. One narrator in five fights."""
    chance, ids = random.Random(0), list(phones)
    share = len(ids) // len(tablets)
    assert share >= FIGHTERS, f"The mix needs {FIGHTERS} players for each of the staff."
    casts = [ids[n * share : (n + 1) * share] for n in range(len(tablets))]
    narrators = [
        (fighting if n % 5 == 0 else challenging)(tablet, cast, chance)
        for n, (tablet, cast) in enumerate(zip(tablets, casts, strict=True))
    ]
    return narrators + [spending(phones, chance) for _ in range(max(1, len(tablets) // 3))]


def throws(tablet, opened, challenger, chance):
    """Half of all challenges have a retest."""
    id = opened["made"]
    tablet.watch(at_challenge(id))
    steps = [{"do": "throw", "result": "win"}, {"do": "accept"}]
    if chance.random() < 0.5:
        steps = [
            {"do": "throw", "result": "lose"},
            {"do": "retest", "by": challenger, "level": "skill"},
            *steps,
        ]
    answer = opened
    for step in steps:
        answer = yield tablet, step | {"challenge": id, "prompt": answer["revision"]}


def challenging(tablet, cast, chance):
    while True:
        by, against = chance.sample(cast, 2)
        command = {
            "do": "open_challenge",
            "by": by,
            "against": against,
            "category": "physical",
            "ability": "Brawl",
        }
        opened = yield tablet, command
        yield from throws(tablet, opened, by, chance)
        tablet.watch(HOME)


def attack(tablet, by, against, chance):
    """Half of these have a retest too."""
    retested = chance.random() < 0.5
    first = {"do": "attack_and_throw", "by": by, "against": against, "ability": "Brawl"}
    answer = opened = yield tablet, first | {"result": "lose" if retested else "win"}
    retest = {"do": "retest_and_throw", "by": by, "level": "skill", "result": "win"}
    for step in [*[retest] * retested, {"do": "accept"}]:
        answer = yield tablet, step | {"challenge": opened["made"], "prompt": answer["revision"]}


def fighting(tablet, cast, chance):
    fighters = cast[:FIGHTERS]
    fight = (yield tablet, {"do": "start_fight", "cast": fighters})["made"]
    for number in range(1, 1_000_000):
        for by in fighters:
            against = chance.choice([id for id in fighters if id != by])
            tablet.watch(at_fight(fight, by, against))
            yield from attack(tablet, by, against, chance)
        tablet.watch(at_fight(fight, by))
        yield tablet, {"do": "next_round", "fight": fight, "round": number, "keep_declarations": True}


def spending(phones, chance):
    ids = list(phones)
    while True:
        id = chance.choice(ids)
        yield phones[id], {"do": "spend", "by": id, "blood": 1}
