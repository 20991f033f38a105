import json
import random

import msgspec

from larp.play.edits import edits_between
from larp.play.feeds import snapshot
from larp.play.history import RECENT
from larp.play.live import Live
from tests.play.edits import edited
from tests.table import NARRATOR


def pushes_of(table, topic, *taps):
    """What a client of the first release and one that takes edits are sent for the taps, in bytes."""
    sent = {"released": [], "editing": []}

    def receive(ids, message):
        for id in ids:
            sent[id].append(msgspec.json.encode(message))

    live = Live(table.engine, receive, None)
    for id in sent:
        live.join(id, NARRATOR, edits=id == "editing")
        live.watch(id, [topic])
    view = json.loads(sent["editing"][0])["views"][topic]
    for tap in taps:
        tap()
        whole, changes = (json.loads(pushes[-1]) for pushes in sent.values())
        view = edited(view, changes["edits"][topic])
        assert "edits" not in whole
        assert view == whole["views"][topic] == snapshot(table.engine, NARRATOR, topic)
    return [sum(map(len, pushes[1:])) for pushes in sent.values()]


def test_a_tap_in_a_large_fight_pushes_only_its_rows_to_a_client_that_asks(table):
    ana = table.add("Ana", physical=10, disciplines={"Celerity": 2})
    fight = table.do("start_fight", cast=[ana])
    table.do("add_extras", template="Thug", count=30, fight=fight)
    whole, edits = pushes_of(
        table,
        f"fight/{fight}",
        lambda: table.do("use_celerity", by=ana),
        lambda: table.do("deal_damage", to=ana, amount=1, harm="lethal"),
    )
    assert edits < whole / 10


def test_a_throw_in_a_room_pushes_only_its_row(table):
    ana = table.add("Ana", disciplines={"Presence": 1})
    targets = [table.add(f"Guest {number}") for number in range(30)]
    room = table.do("use_power", by=ana, power="presence/awe", targets=targets)
    whole, edits = pushes_of(table, f"room/{room}", lambda: table.step("throw", result="win"))
    assert edits < whole / 5


def test_edits_turn_any_value_into_any_other():
    chance = random.Random(1)

    def value(depth):
        shape = chance.choice("vld" if depth else "v")
        if shape == "l":
            return [value(depth - 1) for _ in range(chance.randrange(5))]
        if shape == "d":
            return {key: value(depth - 1) for key in "abc"[: chance.randint(2, 3)]}
        return chance.choice([0, False, 1, True, None, "x" * 200, "y" * 200])

    for _ in range(500):
        before, after = (msgspec.json.encode({"same": "x" * 2000, "rows": value(3)}) for _ in range(2))
        edits = json.loads(edits_between(before, after))
        assert msgspec.json.encode(edited(json.loads(before), edits)) == after


def test_a_fights_news_ages_on_a_watching_screen_as_on_a_fresh_one(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    topic, pushed = f"fight_news/{table.do('start_fight', cast=[ana, bo])}", []
    live = Live(table.engine, lambda _, message: pushed.append(msgspec.json.encode(message)), None)
    live.join("tablet", NARRATOR)
    live.watch("tablet", [topic])
    table.do("attack", by=ana, against=bo, ability="Brawl")
    table.win()
    assert "Ana wins" in str(pushed[-1])
    for number in range(RECENT):
        table.do("gain" if number % 2 else "spend", by=cy, blood=1)
        assert json.loads(pushed[-1])["views"][topic] == snapshot(table.engine, NARRATOR, topic)
    assert len(pushed) == 3


def test_an_alert_ages_on_a_watching_screen_as_on_a_fresh_one(table):
    (ana, bo), pushed = table.cast(Ana={}, Bo={}), []
    live = Live(table.engine, lambda _, message: pushed.append(msgspec.json.encode(message)), None)
    live.join("tablet", NARRATOR)
    live.watch("tablet", ["alerts"])
    table.do("spend", by=ana, blood=table[ana].blood)
    assert "Ana is out of blood" in str(pushed[-1])
    for number in range(RECENT):
        table.do("gain" if number % 2 else "spend", by=bo, blood=1)
    assert json.loads(pushed[-1])["views"]["alerts"] == {"alerts": []}
    assert len(pushed) == 3
