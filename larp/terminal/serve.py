"""`larp serve`."""

from pathlib import Path

import click

from larp.terminal.options import DATA, named_path


@click.command("serve")
@click.option(
    "--host", default="0.0.0.0", help="Listen here only. Otherwise the whole local network can join."
)
@click.option("--port", type=click.IntRange(0, 65_535), default=8000, show_default=True)
@click.option("--demo", is_flag=True, help="Load an invented troupe, and print a link for each role.")
@DATA
def command(host: str, port: int, demo: bool, data: Path | None) -> None:
    """Run the console."""
    from gevent import monkey

    monkey.patch_all()  # Before anything that opens a socket or takes a lock is imported.

    from larp.terminal.serving import serve

    serve(host, port, named_path(data), demo=demo)
