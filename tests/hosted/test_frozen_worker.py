from contextlib import closing

import pytest
from sqlalchemy.exc import DBAPIError

from larp.store import database


def test_a_worker_that_freezes_in_a_transaction_loses_its_lock(folder, table, monkeypatch):
    ana = table.add("Ana")
    monkeypatch.setattr(database, "IDLE_SECONDS", 1)
    with closing(folder.open()) as frozen, pytest.raises(DBAPIError), frozen.transaction():
        table.do("spend", by=ana, blood=1)
    assert table[ana].blood == 9
    with closing(folder.open()) as again, again.transaction() as transaction:
        assert transaction.revision == table.engine.world.revision


def test_a_tap_behind_a_lock_that_is_never_freed_is_refused(folder, table, monkeypatch):
    ana = table.add("Ana")
    with closing(folder.open()) as other, other.transaction():
        monkeypatch.setattr(database, "LOCK_SECONDS", 1)
        table.store.close()  # The next connection gets the shorter wait.
        assert table.send("spend", by=ana, blood=1).code == "not_stored"
    table.do("spend", by=ana, blood=1)
    assert table[ana].blood == 9
