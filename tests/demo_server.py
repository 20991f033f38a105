"""The demo, served by any copy of larp, for the checks that CI runs outside pytest."""

import re
import subprocess
from contextlib import contextmanager

from tests.server import free_port


@contextmanager
def demo(larp, **where):
    """`larp` is the command that starts it, and its data goes in `data`. Yields the link for each role."""
    serve = [*larp, "serve", "--demo", "--data", "data", "--host", "127.0.0.1", "--port", str(free_port())]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True, **where) as server:
        try:
            links = {}
            while "larp is ready" not in (line := server.stdout.readline()):
                assert line, "The server stopped before it was ready."
                links.update(re.findall(r"(\w+): +(http\S+)", line))
            yield links
        finally:
            server.terminate()
