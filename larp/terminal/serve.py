"""`larp serve`."""

import sys
from pathlib import Path

import click

from larp.terminal.options import DATA, named_path


@click.command("serve")
@click.option(
    "--host", default="0.0.0.0", help="Listen here only. Otherwise the whole local network can join."
)
@click.option("--port", type=click.IntRange(0, 65_535), default=8000, show_default=True)
@click.option("--demo", is_flag=True, help="Load an invented troupe, and print a link for each role.")
@click.option("--rules", metavar="BOOK", help="Play by house or laws_1999. The demo's troupe is made for it.")
@DATA
def command(host: str, port: int, demo: bool, data: Path | None, rules: str | None = None) -> None:
    """Run the console."""
    from gevent import monkey

    monkey.patch_all()  # Before anything that opens a socket or takes a lock is imported.
    _import_socketio_alone()

    from larp.terminal.serving import serve

    serve(host, port, named_path(data), demo=demo, rules=rules)


def _import_socketio_alone() -> None:
    """Where these are installed it imports them, for a client and a queue that larp doesn't use."""
    unused = {"redis", "requests", "websocket"} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(unused))  # type: ignore[arg-type]
    try:
        import flask_socketio  # noqa: F401
    finally:
        for name in unused:
            del sys.modules[name]
