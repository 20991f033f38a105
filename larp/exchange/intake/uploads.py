"""A file waits in the data folder between its preview and its import, where any worker can find it."""

import re
import secrets
import time
from pathlib import Path

from larp.rules.core.refusal import Refusal

_KEPT_SECONDS = 6 * 3600


class Uploads:
    def __init__(self, data_folder: Path) -> None:
        self._folder = data_folder / "uploads"

    def keep(self, content: bytes) -> str:
        """Returns its id. Older ones are cleared away."""
        self._folder.mkdir(mode=0o700, exist_ok=True)
        for old in self._folder.iterdir():
            if old.stat().st_mtime < time.time() - _KEPT_SECONDS:
                old.unlink(missing_ok=True)
        id = secrets.token_hex(16)
        (self._folder / id).write_bytes(content)
        return id

    def content(self, id: str) -> bytes:
        if not re.fullmatch("[0-9a-f]{32}", id) or not (self._folder / id).is_file():
            raise Refusal("not_found", "That upload is no longer kept. Choose the file again.")
        return (self._folder / id).read_bytes()
