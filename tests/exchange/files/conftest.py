from contextlib import contextmanager

import pytest

from tests.exchange.files.troupe import Troupe


@pytest.fixture
def troupe(table):
    return Troupe(table)


@pytest.fixture
def another(another_table):
    """`with another() as troupe:` is a chronicle of its own, empty each time."""

    @contextmanager
    def opened():
        with another_table() as table:
            yield Troupe(table)

    return opened
