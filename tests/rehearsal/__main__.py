import argparse
import json
import sys

from tests import rehearsal
from tests.rehearsal.books import BOOKS, HOUSE
from tests.rehearsal.night import Night
from tests.rehearsal.stage import empty_hall


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.rehearsal", description=rehearsal.__doc__)
    parser.add_argument("--json", action="store_true")
    parser.add_argument("--rules", choices=BOOKS, default=HOUSE.key)
    asked = parser.parse_args()
    with empty_hall() as hall:
        night = Night(hall, hall.folder.path.parent, BOOKS[asked.rules])
        for moment in night.moments:
            print(moment.__name__.replace("_", " "), file=sys.stderr, flush=True)
            moment()
    taps, faults = night.taps.counted, hall.faults + night.taps.faults()
    if asked.json:
        print(json.dumps({"taps": taps, "faults": faults}))
    else:
        print(*(f"{moment:20}{count}" for moment, count in taps.items()), *faults, sep="\n")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
