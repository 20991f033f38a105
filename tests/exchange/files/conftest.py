import shutil
from contextlib import closing, contextmanager
from itertools import count

import pytest

from larp.store.folder import DataFolder
from tests.exchange.files.troupe import Troupe
from tests.table import Table


@pytest.fixture
def troupe(table):
    return Troupe(table)


@pytest.fixture
def another(tmp_path, empty_database):
    """`with another() as troupe:` is a chronicle of its own, empty each time."""
    numbers = count()

    @contextmanager
    def opened():
        folder = DataFolder(tmp_path / f"another-{next(numbers)}")
        shutil.copy(empty_database, folder.database)
        with closing(folder.open()) as store:
            yield Troupe(Table(store))

    return opened
