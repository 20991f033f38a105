import pytest

from tests.server import Server
from tests.web.conftest import app, desk, phone_of, signed_in  # noqa: F401


@pytest.fixture
def server(folder):
    """Not yet started, so that the scene can be set."""
    server = Server(folder)
    yield server
    server.stop()
