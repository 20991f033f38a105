import pytest

from larp.rules.characters.cards import Card
from larp.web.app import create_app
from tests.server import token_for


@pytest.fixture
def app(folder, table):
    """The real app on the table's engine, so that `table` sets the scene and sees what pages do."""
    app = create_app(folder, table.engine)
    app.config.update(TESTING=True, WTF_CSRF_ENABLED=False)
    return app


@pytest.fixture
def signed_in(app, table):
    def client_for(role, name=None):
        client = app.test_client()
        with client.session_transaction() as session:
            session["device"] = token_for(table.engine, role, name or f"The {role}")
        return client

    return client_for


@pytest.fixture
def desk(signed_in):
    return signed_in("organiser", "Olga")


@pytest.fixture
def phone_of(app, table):
    """A client that has scanned that character's card."""

    def scan(character):
        client = app.test_client()
        client.get(table.game.get(Card, character).link(""))
        return client

    return scan
