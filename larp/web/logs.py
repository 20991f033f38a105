"""A card's secret and an invitation's token stand in a path, so no log may print such a path."""

import logging
import re

_SECRET_PATH = re.compile(r"(/(?:c|demo|join)/)[^\s\"']+", re.IGNORECASE)
_PRINTING_PATHS = ("larp", "gunicorn.access", "gunicorn.error")
"""Flask logs a failed request's path under the app's name."""


def keep_secrets_out() -> None:
    for name in _PRINTING_PATHS:
        logging.getLogger(name).addFilter(_blank_secrets)


def _blank_secrets(record: logging.LogRecord) -> bool:
    record.msg, record.args = _SECRET_PATH.sub(r"\1...", record.getMessage()), ()
    return True
