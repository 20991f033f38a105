from collections import defaultdict
from dataclasses import replace

import msgspec
import pytest

from larp.play.engine import Engine
from larp.play.feeds import snapshot
from larp.play.live import MOST_TOPICS, Live
from larp.play.view import View
from larp.rules.core.refusal import Refusal
from tests.table import DOOR, NARRATOR, OTHER_NARRATOR


class Wire:
    def __init__(self, engine):
        self.sent, self.dropped = defaultdict(list), {}
        self.live = Live(engine, self._send, self.dropped.__setitem__)

    def _send(self, ids, message):
        for id in ids:
            self.sent[id].append(msgspec.json.decode(msgspec.json.encode(message)))

    def watch(self, id, actor, *topics):
        self.live.join(id, actor)
        self.live.watch(id, list(topics))
        return self.sent.pop(id)[0]


@pytest.fixture
def wire(table):
    return Wire(table.engine)


def test_a_change_is_pushed_once_to_each_watcher_and_only_the_part_that_changed(table, wire):
    ana, bo = table.cast(Ana={}, Bo={})
    assert list(wire.watch("one", NARRATOR, "cast", f"character/{ana}")["views"]["cast"]) == [ana, bo]
    wire.watch("two", OTHER_NARRATOR, f"character/{bo}")
    revision = table.send("spend", by=ana, blood=1).revision
    (push,) = wire.sent["one"]
    assert (push["revision"], push["views"][f"character/{ana}"]["blood"]) == (revision, 9)
    assert list(push["parts"]["cast"]) == [ana]
    assert not wire.sent["two"]


def test_no_screen_waits_for_the_views_of_a_busier_one(table, monkeypatch):
    ana, happened = table.add("Ana"), []
    real = View.KNOWN["character"]
    noting = replace(real, build=lambda game, id: happened.append("built") or real.build(game, id))
    monkeypatch.setitem(View.KNOWN, "character", noting)
    live = Live(table.engine, lambda ids, _: happened.extend(ids), print)
    for id, actor, topics in [
        ("phone", table.player(ana), ["my_status"]),
        ("busy", NARRATOR, ["cast", f"character/{ana}"]),
        ("idle", OTHER_NARRATOR, ["cast"]),
    ]:
        live.join(id, actor)
        live.watch(id, topics)
    happened.clear()
    table.do("spend", by=ana, blood=1)
    assert happened == ["idle", "built", "busy", "phone"]


def test_a_change_is_stored_before_it_is_pushed(table, store):
    ana = table.add("Ana")
    on_disk = []
    live = Live(table.engine, lambda *_: on_disk.append(Engine(store).look().character(ana).blood), print)
    live.join("one", NARRATOR)
    live.watch("one", ["cast"])
    table.do("spend", by=ana, blood=1)
    assert on_disk == [10, 9]


def test_a_challenge_joins_the_open_ones_leaves_them_and_comes_back_on_undo(table, wire):
    ana = table.add("Ana")
    wire.watch("one", NARRATOR, "open_challenges")
    id = table.do("open_challenge", by=ana, category="mental", difficulty=5)
    table.win()
    table.do("undo")
    assert [bool(push["parts"]["open_challenges"][id]) for push in wire.sent["one"]] == [True, False, True]


def test_the_door_is_not_even_told_that_something_happened_to_a_guest(table, wire):
    ana = table.add("Ana")
    wire.watch("door", DOOR, "guests")
    table.do("deal_damage", to=ana, amount=6, harm="aggravated")
    table.do("deal_damage", to=ana, amount=1, harm="aggravated")
    assert not wire.sent["door"]


def test_the_door_sees_no_sheet_in_any_view(table):
    ana = table.add(
        "Ana [ST]the spy[/ST]", clan="Tzimisce", pronouns="she [ST]lies[/ST]", notes="Hates roses"
    )
    table.add("The hidden elder", npc=True)
    seen = []
    for name in View.KNOWN:
        for topic in (name, f"{name}/{ana}"):
            try:
                seen.append(snapshot(table.engine, DOOR, topic))
            except Refusal as refusal:
                assert refusal.code == "forbidden"
    assert "Ana" in str(seen)
    assert not [secret for secret in ("spy", "Tzimisce", "lies", "roses", "elder") if secret in str(seen)]


def test_a_forbidden_topic_is_refused_and_the_others_are_served(table, wire):
    ana = table.add("Ana")
    first = wire.watch("door", DOOR, "night", f"sheet/{ana}", "nonsense")
    assert first["views"]["night"]["open"] and first["views"][f"sheet/{ana}"] is None
    assert set(first["refused"]) == {f"sheet/{ana}", "nonsense"}


def test_a_device_can_watch_only_so_many_topics(table, wire):
    first = wire.watch("one", NARRATOR, *(f"character/{n}" for n in range(MOST_TOPICS + 1)))
    assert list(first["refused"]) == [f"character/{MOST_TOPICS}"]


def test_reissuing_a_card_drops_its_phones_and_no_others(table, wire):
    ana, bo = table.cast(Ana={}, Bo={})
    old = table.player(ana)
    wire.watch("ana", old)
    wire.watch("bo", table.player(bo))
    table.do("reissue_card", character=ana)
    assert wire.dropped == {"ana": "signed_out"}
    with table.refused("signed_out"):
        table.do("spend", old, by=ana, blood=1)


def test_what_another_worker_stores_is_pushed_on_catching_up(table, store, wire):
    ana = table.add("Ana")
    wire.watch("one", NARRATOR, "latest", "last_action")
    Engine(store, table.engine.clock).handle(NARRATOR, {"do": "spend", "by": ana, "blood": 1}).or_raise()
    table.engine.catch_up()
    (push,) = wire.sent["one"]
    assert push["views"]["latest"]["lines"][0]["sentences"] == ["Ana spends 1 blood."]
    assert push["views"]["last_action"]["headline"] == "Ana spends 1 blood."
