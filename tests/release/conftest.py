from contextlib import closing

import pytest

from larp.store import archive
from larp.store.folder import DataFolder
from tests.release.stored import FILE, Stored
from tests.table import Table


@pytest.fixture(scope="session")
def stored(tmp_path_factory):
    database = tmp_path_factory.mktemp("release") / "chronicle.db"
    archive.unpack(FILE, database)
    return Stored(database)


@pytest.fixture
def table(tmp_path, stored):
    """Today's code on the release's chronicle, a second after its last entry."""
    folder = DataFolder(tmp_path / "data")
    archive.unpack(FILE, folder.database)
    with closing(folder.open()) as store:
        table = Table(store)
        table.now = stored.journal[-1]["at"] + 1
        yield table
