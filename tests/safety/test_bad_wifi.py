import json
import random
import time
from itertools import islice

from tests.safety.devices import eventually, tablet
from tests.safety.proxy import DOWN, UP, Proxy
from tests.safety.troupe import Troupe


def test_through_drops_delays_and_cuts_every_device_ends_on_the_servers_state(table, server):
    chance, troupe = random.Random(0), Troupe(table, patience=1)
    with Proxy(server.start().port) as proxy:
        proxy.delay = lambda: chance.choice((0, 0, 0.002, 0.02))
        faults = [proxy.cut, proxy.refuse, proxy.go_away, lambda: proxy.lose(UP), lambda: proxy.lose(DOWN)]
        with troupe.playing(proxy.port):
            for fault in faults:
                enough = len(troupe.acknowledged) + 20
                eventually(lambda enough=enough: len(troupe.acknowledged) > enough)
                fault()
                time.sleep(chance.uniform(0, 0.3))
                proxy.come_back()
        troupe.audit()
    assert troupe.resent >= len(faults)
    assert "Traceback" not in server.output


def test_a_tap_given_up_for_lost_does_nothing_if_it_arrives_after_all(table, server):
    (ana,) = table.cast(Ana={})
    nadia = tablet(table, "Nadia", topics=["cast"]).connect(server.start().port)
    counted = nadia.do("spend", key="arrived", by=ana, blood=1)
    assert nadia.call("abandon", "arrived") == counted
    assert nadia.call("abandon", "late")["code"] == "not_arrived"
    assert nadia.do("spend", key="late", by=ana, blood=1)["code"] == "not_arrived"
    assert nadia.views["cast"][ana]["blood"] == 9


def test_a_tablet_that_stops_reading_holds_up_nobody_and_later_gets_every_push_in_order(table, server):
    """Some 12 MB, which is more than the network's buffers take, so a push is cut off part-way."""
    ana, taps = table.add("Ana"), 150
    sheet = {"name": "Ana", "notes": "x" * 40_000, "staff_notes": "y" * 40_000}
    asleep, olga = tablet(table, "Nadia", topics=[f"sheet/{ana}"]), tablet(table, "Olga", "organiser")
    asleep.connect(server.start().port)
    olga.connect(server.port)
    for number in range(taps):
        assert olga.do("edit_character", character=ana, sheet=sheet | {"title": str(number)})["ok"]
    texts = (text for text in iter(asleep.receive, None) if text.startswith("42"))
    pushes = [json.loads(text[2:])[1] for text in islice(texts, taps)]
    assert [int(push["views"][f"sheet/{ana}"]["sheet"]["title"]) for push in pushes] == list(range(taps))
