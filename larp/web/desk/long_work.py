"""Long work within a request: it lets the tablets in every few milliseconds, and tells its page how it goes.

The form sends a key as `work`, and `progress.js` asks after that key while it waits.
"""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from flask import request, stream_template

from larp.exchange.progress import Progress
from larp.web.desk import desk_blueprint

blueprint = desk_blueprint("long_work")

# A thread won't do: it would hold the interpreter for longer at a time than this does.
_STINT, _REST = 0.004, 0.001
_under_way: dict[str, tuple[str, int, int]] = {}


@contextmanager
def paced() -> Iterator[Progress]:
    key, rested = request.values.get("work", ""), time.monotonic()

    def progress(stage: str, done: int, total: int) -> None:
        nonlocal rested
        if time.monotonic() - rested > _STINT:
            _under_way[key] = (stage, done, total)
            time.sleep(_REST)  # Under gevent, this is when everyone else is served.
            rested = time.monotonic()

    try:
        yield progress
    finally:
        _under_way.pop(key, None)


def render_paced(template: str, **context: object) -> str:
    """For a page that may have a thousand rows."""
    pieces = []
    with paced() as progress:
        for piece in stream_template(template, **context):
            pieces.append(piece)
            progress("Making the page", 0, 1)
    return "".join(pieces)


@blueprint.get("/progress/<key>")
def how_far(key: str) -> dict[str, object]:
    """Empty before the work starts and after it ends."""
    return dict(zip(("stage", "done", "total"), _under_way.get(key, ()), strict=False))
