"""The benchmark's clients must watch just what the real screens do, or its figures mean nothing."""

import json

from tests.bench import night
from tests.hall import PATIENCE_MS


def settles_on(page, path, topics):
    watched = set()

    def sent(frame):
        if '["watch"' in frame or '["unwatch"' in frame:
            event, named = json.loads(frame[frame.index("[") :])
            (watched.update if event == "watch" else watched.difference_update)(named)

    page.goto("about:blank")
    page.on("websocket", lambda socket: socket.on("framesent", sent))
    page.goto(path)
    for _ in range(PATIENCE_MS // 300):
        settled = watched == set(topics)
        page.wait_for_timeout(300)
        if settled:
            break
    assert watched == set(topics)


def test_the_benchmark_watches_what_the_screens_watch(hall):
    ana, bo, cy = hall.table.cast(Ana={"physical": 9}, Bo={}, Cy={})
    fight = hall.table.do("start_fight", cast=[ana, bo])
    hall.table.do("declare", by=ana, target=bo)
    challenge = hall.table.do("open_challenge", by=cy, against=bo, category="social")
    tablet = hall.tablet()
    settles_on(tablet, "/console", night.HOME)
    settles_on(tablet, f"/console#/challenge/{challenge}", night.at_challenge(challenge))
    settles_on(tablet, f"/console#/fight/{fight}", night.at_fight(fight, ana, bo))
    settles_on(hall.phone(cy), "/me", night.PHONE)
