"""A hall on an empty data folder, outside pytest."""

import sys
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

from larp.store.folder import DataFolder
from tests.hall import NO_BROWSER, Hall, launch


@contextmanager
def empty_hall():
    with tempfile.TemporaryDirectory() as scratch, sync_playwright() as playwright:
        browser = launch(playwright) or sys.exit(NO_BROWSER)
        folder = DataFolder(Path(scratch) / "data")
        with closing(browser), closing(folder.open()) as store, closing(Hall(browser, folder, store)) as hall:
            yield hall
            if hall.server.process and "Traceback" in hall.server.output:
                hall.faults.append(hall.server.output)
