"""How soon real browsers are current again after each kind of outage: `python -m tests.safety.wifi`."""

import argparse
import random
import statistics
import tempfile
import time
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from larp.store.folder import DataFolder
from tests.hall import HOST, Hall, launch, pick
from tests.safety.proxy import DOWN, UP, Proxy

_WHEN_CURRENT = """(left) => {
  const shown = document.querySelector(`[aria-label^="Blood ${left} of"]`);
  return shown && !document.querySelector(".connection p") && Date.now() / 1000;
}"""


@contextmanager
def through_a_proxy(hall):
    """Every device that the hall opens from now on reaches the server through it."""
    with Proxy(hall.start().server.port) as proxy:
        hall.url = f"http://{HOST}:{proxy.port}"
        yield proxy


def blood(page, left):
    return page.get_by_role("img", name=f"Blood {left} of").first


def measure(hall, rounds):
    ana, chance = hall.table.add("Ana"), random.Random(0)
    with through_a_proxy(hall) as proxy:
        pages = tablet, _ = hall.tablet(), hall.phone(ana)
        pick(tablet, "Ana")
        outages = {
            "Connections cut, and refused for 1 to 6 s": (proxy.refuse, 1, 6),
            "Nothing gets through for 1 to 6 s": (proxy.go_away, 1, 6),
            "Connections refused for 30 s": (proxy.refuse, 30, 30),
            "Nothing gets through for 30 s": (proxy.go_away, 30, 30),
            "The link dies unannounced, on good Wi-Fi": (lambda: proxy.lose(UP, DOWN), 0, 0),
        }
        for name, (outage, shortest, longest) in outages.items():
            seconds = []
            for _ in range(rounds if longest < 10 else 1):
                left = 1 + hall[ana].blood % 9
                time.sleep(chance.uniform(1, 2))
                outage()
                hall.do("adjust", character=ana, blood=left, reason="While they were away")
                time.sleep(chance.uniform(shortest, longest))
                proxy.come_back()
                back = time.time()
                seconds.append(
                    max(page.wait_for_function(_WHEN_CURRENT, arg=left).json_value() for page in pages) - back
                )
            median, worst = statistics.median(seconds), max(seconds)
            print(f"{name}: median {median:.2f} s, worst {worst:.2f} s of {len(seconds)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=10)
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        folder = DataFolder(Path(scratch) / "data")
        with closing(folder.open()) as store, closing(Hall(launch(playwright), folder, store)) as opened:
            measure(opened, parser.parse_args().rounds)
