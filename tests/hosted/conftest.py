"""Here `folder`, and so `store` and `table`, are on PostgreSQL."""

import os
import secrets

import pytest

from larp.store import database
from larp.store.folder import DataFolder
from larp.store.store import Store
from tests.hosted.gunicorn import Gunicorn


@pytest.fixture(scope="session")
def postgres():
    if not {"LARP_TEST_POSTGRES", "LARP_TEST_REDIS"} <= os.environ.keys():
        pytest.exit("These tests need PostgreSQL and Redis. Run: bash .ci/hosted", 2)
    with database.connected(database.postgres_url(os.environ["LARP_TEST_POSTGRES"])) as engine:
        yield engine.execution_options(isolation_level="AUTOCOMMIT")


def _sql(postgres, statement):
    with postgres.connect() as connection:
        connection.exec_driver_sql(statement)


@pytest.fixture(scope="session")
def migrated(postgres):
    name = f"larp_{secrets.token_hex(4)}"
    _sql(postgres, f"CREATE DATABASE {name}")
    Store(postgres.url.set(database=name)).close()
    yield name
    _sql(postgres, f"DROP DATABASE {name}")


@pytest.fixture
def new_folder(postgres, tmp_path):
    names = []

    def make(template="template0"):
        names.append(name := f"larp_{secrets.token_hex(4)}")
        _sql(postgres, f"CREATE DATABASE {name} TEMPLATE {template}")
        url = postgres.url.set(drivername="postgresql", database=name).render_as_string(hide_password=False)
        folder = DataFolder(tmp_path / name)
        config = f'database_url = "{url}"\nredis_url = "{os.environ["LARP_TEST_REDIS"]}"\n'
        (folder.path / "config.toml").write_text(config)
        return folder

    yield make
    for name in names:
        _sql(postgres, f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def folder(new_folder, migrated):
    return new_folder(migrated)


@pytest.fixture
def gunicorn():
    started = []

    def start(folder, workers=2, **settings):
        started.append(server := Gunicorn(folder, workers, settings))
        return server.start()

    yield start
    for server in started:
        server.stop()
