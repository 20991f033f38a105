"""`python -m tests.rehearsal.look DIR`: a picture of every screen, dialog and printed page.

It fails on a page that scrolls sideways or has a broken link and, given axe-core, on what that calls serious.
"""

import argparse
import sys
from pathlib import Path

from tests.rehearsal import fortnight, full_night
from tests.rehearsal.books import BOOKS, HOUSE
from tests.rehearsal.screenshots import SIZES, Looker
from tests.rehearsal.stage import empty_hall


def empty(hall, looker, book):
    if book is not HOUSE:
        hall.table.book(book.key)
    looker.tour(hall.laptop(), "empty", ["/desk/", "/console", "/door"])
    looker.tour(hall.device(), "empty", ["/", "/sign-in"])


PARTS = {"empty": empty, "night": full_night.night, "desk": full_night.desk, "fortnight": fortnight.play}


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.rehearsal.look", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--axe", type=Path, help="axe.min.js, from `npm install axe-core`")
    parser.add_argument("--rules", choices=BOOKS, default=HOUSE.key)
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=list(PARTS))
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--only", default="", help="a pattern for the pictures' names")
    asked = parser.parse_args()
    asked.folder.mkdir(parents=True, exist_ok=True)
    looker = Looker(asked.folder, asked.axe, asked.only, asked.sizes)
    try:
        for part in asked.parts:
            with empty_hall() as hall:
                PARTS[part](hall, looker, BOOKS[asked.rules])
            looker.faults += hall.faults
    finally:
        counted = f"{looker.screens} screens, {looker.dialogs} dialogs, {len(looker.faults)} faults"
        print(*looker.faults, counted, sep="\n")
    sys.exit(bool(looker.faults))


if __name__ == "__main__":
    main()
