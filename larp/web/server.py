"""gevent's web server, tuned for many small WebSockets. The caller has already monkey-patched."""

import contextlib
import socket
import sys
import time
from typing import Any

from gevent import pywsgi

from larp.rules.core.refusal import Refusal

_BACKLOG = 2048
_DISCARDED_AT_ONCE = 4096
_SILENCE_SECONDS = 120
"""A phone that leaves the hall closes nothing, and its connections would be kept all night."""


class _Handler(pywsgi.WSGIHandler):
    def handle(self) -> None:
        # Without this, a small push waits some 40 ms for the last one to be acknowledged.
        self.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        self.socket.settimeout(_SILENCE_SECONDS)
        super().handle()

    def handle_one_request(self) -> Any:
        outcome = super().handle_one_request()
        time.sleep(0)  # A connection that always has another request waiting would never give up its turn.
        return outcome

    def run_application(self) -> None:
        """A body that was refused unread is thrown away between taps, so that its sender gets the answer."""
        super().run_application()
        unread: Any = self.wsgi_input
        unread.socket = None  # Or a sender who is waiting to hear "100 Continue" would be told to go on.
        try:
            while unread.read(_DISCARDED_AT_ONCE):
                time.sleep(0)
        except OSError:
            self.close_connection = True

    def process_result(self) -> None:
        """What is left on a finished WebSocket isn't HTTP, and no HTTP answer is owed on it."""
        if not self.status and "HTTP_UPGRADE" in (self.environ or {}):
            self.close_connection = True
        else:
            super().process_result()

    def get_environ(self) -> Any:
        environ = super().get_environ()
        # Compression costs each socket more memory than all else, and each push a pass for each socket.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        return environ

    def log_error(self, msg: str, *args: object) -> None:
        """A garbled request's line would be printed, and may hold a card's secret."""


def listen(host: str, port: int) -> pywsgi.WSGIServer:
    """Set its `application` before serving. It keeps no access log, since a card's secret is in its path."""
    raise_open_file_limit()
    # Without a name, gevent would ask DNS for one, and a hall's router may never answer.
    named = {"SERVER_NAME": host or "localhost"}
    server = pywsgi.WSGIServer(
        (host, port), handler_class=_Handler, log=None, backlog=_BACKLOG, environ=named
    )
    try:
        server.init_socket()
    except OSError as error:
        sentence = f"Can't listen on {host} port {port}: {error.strerror}. Try another with --port."
        raise Refusal("no_port", sentence) from None
    return server


def raise_open_file_limit() -> None:
    """A socket takes two, so macOS's 256 would stop at about 120 devices."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 10_240 if hard == resource.RLIM_INFINITY else min(hard, 10_240)
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
