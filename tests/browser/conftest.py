import pytest
from playwright.sync_api import sync_playwright

from tests.hall import NO_BROWSER, Hall, launch


@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        found = launch(playwright)
        if found is None:
            pytest.skip(NO_BROWSER)
        yield found
        found.close()


@pytest.fixture
def hall(browser, folder, store):
    hall = Hall(browser, folder, store)
    yield hall
    hall.close()
    assert not hall.faults
    assert hall.server.process is None or "Traceback" not in hall.server.output, hall.server.output
