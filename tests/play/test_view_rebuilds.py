"""A tap rebuilds no view that it can't have changed."""

from larp.play.feeds import Feeds
from larp.play.view import View
from tests.table import NARRATOR


def test_a_challenge_elsewhere_in_the_hall_rebuilds_nothing_on_a_fights_screen(table, monkeypatch):
    ana, bo, cy, di = table.cast(Ana={}, Bo={}, Cy={}, Di={})
    fight, feeds = table.do("start_fight", cast=[ana, bo]), Feeds(table.engine)
    for topic in (f"fight/{fight}", f"clash/{ana}/{bo}", f"blows/{ana}/{bo}"):
        feeds.open(NARRATOR, topic)
    table.engine.listeners.append(feeds.refresh)
    built, build = [], View.json
    monkeypatch.setattr(
        View, "json", lambda view, *rest: built.append(view.build.__name__) or build(view, *rest)
    )

    table.do("open_challenge", by=cy, against=di, category="physical")
    table.win()
    assert built == []

    table.do("attack", by=ana, against=bo, ability="Brawl")
    assert set(built) == {"fight", "clash", "blows"}
