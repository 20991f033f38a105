"""What the release stored in `chronicle.larp`, read with none of today's code."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

FILE = Path(__file__).parent / "chronicle.larp"


class Stored:
    def __init__(self, database):
        with closing(sqlite3.connect(database)) as connection:
            connection.row_factory = sqlite3.Row
            records = connection.execute("SELECT * FROM records WHERE data IS NOT NULL ORDER BY number")
            self.records = {(row["kind"], row["id"]): json.loads(row["data"]) for row in records}
            self.journal = connection.execute("SELECT * FROM journal ORDER BY serial").fetchall()
            self.ledger = connection.execute("SELECT * FROM ledger ORDER BY number").fetchall()

    def all(self, kind):
        return [record for key, record in self.records.items() if key[0] == kind]

    def ids(self, *names):
        ids = {one["sheet"]["name"]: one["id"] for one in self.all("character")}
        return [ids[name] for name in names]

    def challenge_by(self, id):
        """The id of that character's latest challenge."""
        return [one["id"] for one in self.all("challenge") if one["challenger"]["character"] == id][-1]


def differences(then, now, path=""):
    """Where plain data no longer says what it said. It may have gained keys."""
    if isinstance(then, dict) and isinstance(now, dict):
        for key, value in then.items():
            if key in now:
                yield from differences(value, now[key], f"{path}/{key}")
            else:
                yield f"{path}/{key} is gone"
    elif isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
        for place, pair in enumerate(zip(then, now, strict=True)):
            yield from differences(*pair, f"{path}/{place}")
    elif then != now:
        yield f"{path} was {then!r:.200}, and is now {now!r:.200}"
