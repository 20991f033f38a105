"""`python -m tests.rehearsal.look DIR`: a picture of every screen, empty and full, at four sizes.

It fails on a page that scrolls sideways and, given axe-core, on what that calls serious.
"""

import argparse
import re
import sys
from pathlib import Path

from larp.demo.loading import load_demo
from larp.rules.model.character import Character
from larp.rules.model.chronicle import Night
from tests.hall import LAPTOP, PHONE, TABLET, UPRIGHT_TABLET
from tests.rehearsal.stage import empty_hall
from tests.table import ORGANISER

SIZES = {"phone": PHONE, "upright": UPRIGHT_TABLET, "tablet": TABLET, "laptop": LAPTOP}
AWKWARD = ["Maximiliana-Theodora von Hohenzollern-Sigmaringen the Younger", "ليلى عبد الرحمن", "山本 五十鈴"]
_SERIOUS = """async () => (await axe.run({ preload: false })).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id} at ${nodes[0].target}`)"""
_SIDEWAYS = """[...document.querySelectorAll("html, main, .side, .table, dialog > .stack")]
  .some((one) => one.scrollWidth > one.clientWidth + 1)"""


def fill(table):
    """The demo, with awkward names, a fight, a challenge and a frenzy. Returns the paths that need them."""
    _, played = load_demo(table.engine)
    ids = {one.name: one.id for one in table.game.all(Character)}
    long, *others = (table.add(name, player=name, physical=9, abilities={"Brawl": 3}) for name in AWKWARD)
    fight = table.do(
        "start_fight", cast=[played, long, *others, ids["Wren"], ids["Sable"], ids["Farid al-Amin"]]
    )
    table.do("add_extras", template="Thug", count=4, fight=fight)
    table.do("grapple", by=ids["Wren"], against=ids["Sable"], action="start")
    table.win()
    table.do("dose", to=played, drug="Alcohol")
    table.do("frenzy_test", cast=[ids["Dante Reyes"]], kind="rage", difficulty=4)
    table.lose()
    challenge = table.do("attack", by=long, against=played, ability="Brawl")
    table.step("throw", result="lose")
    table.do("award_xp", ORGANISER, character=long, amount="7.5", reason="Cleaning the hall")
    night = table.game.all(Night)[0].id
    console = [f"pick/{played}", f"pick/{long}/{played}", f"challenge/{challenge}", f"fight/{fight}"]
    desk = [
        f"characters/{played}",
        f"characters/{played}/card",
        f"experience/characters/{played}",
        "nights/close",
    ]
    desk += [f"nights/{night}", f"nights/{night}/xp", f"nights/{night}/report"]
    paths = [f"/console#/{path}" for path in (*console, f"fight/{fight}/agree", f"character/{played}")]
    return played, paths + [f"/desk/{path}" for path in desk]


class Looker:
    def __init__(self, folder, axe, only):
        self.folder, self.only, self.faults = folder, only, []
        self.axe = axe.read_text(encoding="utf-8") if axe else None

    def tour(self, page, state, paths):
        """Each path, and each screen that a menu or a row of tabs on one of them leads to."""
        for path in paths:
            page.goto(path)
            page.wait_for_load_state("networkidle")
            page.wait_for_timeout(400)
            if path == "/console":
                page.get_by_role("button", name="Menu").click()
            onward = page.locator("nav a").evaluate_all("links => links.map((a) => a.pathname + a.hash)")
            paths += [one for one in dict.fromkeys(onward) if one not in paths]
            page.keyboard.press("Escape")
            name = f"{state}-{re.sub(r'[^a-z0-9]+', '-', path.lower()).strip('-') or 'front'}"
            if re.search(self.only, name):
                self._look(page, name)

    def _look(self, page, name):
        for label, (width, height) in SIZES.items():
            page.set_viewport_size({"width": width, "height": height})
            page.screenshot(path=self.folder / f"{name}.{label}.png", full_page=True)
            found = ["it scrolls sideways"] if page.evaluate(_SIDEWAYS) else []
            if self.axe and label in ("phone", "tablet"):
                if not page.evaluate("'axe' in window"):
                    page.evaluate(self.axe)
                found += page.evaluate(_SERIOUS)
            self.faults += [f"{name}, {label}: {fault}" for fault in found]


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.rehearsal.look", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--axe", type=Path, help="axe.min.js, from `npm install axe-core`")
    parser.add_argument("--only", default="", help="a pattern for the pictures' names")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    looker = Looker(asked.folder, asked.axe, asked.only)
    for state in ("empty", "full"):
        with empty_hall() as hall:
            played, paths = fill(hall.table) if state == "full" else (None, [])
            rules = ["/desk/rules/tables/powers", "/desk/rules/tables/powers/new", "/desk/characters/new"]
            looker.tour(
                hall.laptop(), state, ["/desk/", "/console", "/door", *paths, *(rules if played else ())]
            )
            looker.tour(
                *(
                    (hall.phone(played), state, ["/me"])
                    if played
                    else (hall.device(), state, ["/", "/sign-in"])
                )
            )
        looker.faults += hall.faults
    print(
        *looker.faults,
        f"{len(list(asked.folder.glob('*.png')))} pictures, {len(looker.faults)} faults",
        sep="\n",
    )
    sys.exit(bool(looker.faults))


if __name__ == "__main__":
    main()
