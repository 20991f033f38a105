import os
import shutil
from contextlib import closing, contextmanager
from itertools import count
from pathlib import Path

import pytest
from click.testing import CliRunner
from hypothesis import HealthCheck, settings

from larp.cli import main
from larp.store.folder import DataFolder
from tests.table import Table

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

collect_ignore = ["hosted"]
"""These need PostgreSQL and Redis. `.ci/hosted` starts both, and names the folder."""


def pytest_addoption(parser):
    parser.addoption(
        "--scenes",
        type=Path,
        default=Path(__file__).parent / "scenes",
        help="Run every .yaml file in this folder.",
    )


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"A skipped test fails in CI: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def no_real_data(monkeypatch):
    """A developer's own settings must never point a test at their chronicle."""
    for name in [
        name for name in os.environ if name.startswith("LARP_") and not name.startswith("LARP_TEST_")
    ]:
        monkeypatch.delenv(name)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    """Migrated once, and copied for each test."""
    folder = DataFolder(tmp_path_factory.mktemp("empty"))
    folder.open().close()
    return folder.database


@pytest.fixture
def folder(tmp_path, empty_database):
    folder = DataFolder(tmp_path / "data")
    shutil.copy(empty_database, folder.database)
    return folder


@pytest.fixture
def store(folder):
    store = folder.open()
    yield store
    store.close()


@pytest.fixture
def table(store):
    return Table(store)


@pytest.fixture
def laws(table):
    """The table, playing by Laws of the Night."""
    table.book("laws_1999")
    return table


@pytest.fixture
def another_table(tmp_path, empty_database):
    """`with another_table() as table:` has a chronicle of its own, empty each time."""
    numbers = count()

    @contextmanager
    def opened():
        folder = DataFolder(tmp_path / f"another-{next(numbers)}")
        shutil.copy(empty_database, folder.database)
        with closing(folder.open()) as store:
            yield Table(store)

    return opened


@pytest.fixture
def cli(folder):
    """Runs the command line on the test's data folder, in this process."""

    def run(*arguments, **options):
        return CliRunner().invoke(main, [*map(str, arguments), "--data", str(folder.path)], **options)

    return run
