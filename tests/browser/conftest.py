import os
import sys

import pytest
from playwright.sync_api import sync_playwright

from tests.forking import Parent
from tests.hall import NO_BROWSER, Hall, launch
from tests.server import ENVIRONMENT


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        found = launch(playwright)
        if found is None:
            pytest.skip(NO_BROWSER)
        yield found
        found.close()


@pytest.fixture(scope="package")
def parent():
    """Only on Linux: Windows can't fork, and macOS's own libraries don't survive it."""
    made = Parent(os.environ | ENVIRONMENT) if sys.platform == "linux" else None
    yield made
    if made:
        made.close()


@pytest.fixture
def hall(browser, parent, folder, store):
    hall = Hall(browser, folder, store, parent)
    yield hall
    hall.close()
    assert not hall.faults
    assert hall.server.process is None or "Traceback" not in hall.server.output, hall.server.output
