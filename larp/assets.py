"""Where the templates and static files lie: inside an installed package, or beside a checkout's."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent
CHECKOUT = None if (_PACKAGE / "static").is_dir() else _PACKAGE.parent
"""The top of the source checkout that is running, or None once installed."""

STATIC = (CHECKOUT or _PACKAGE) / "static"
TEMPLATES = (CHECKOUT or _PACKAGE) / "templates"
