"""A WebSocket that reads no faster than its sender is allowed to send.

Engine.IO's own reads and keeps all that it is sent, giving nobody else a turn, and checks a message's size
only once it has the whole of it. Here a flood is left unread in the network, where it holds up its sender.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from types import SimpleNamespace
from typing import Any

import gevent.socket
import simple_websocket
from wsproto.utilities import RemoteProtocolError

from larp.web.pacing import PHONE_ALLOWANCE, Allowance, Pace

ENVIRON_KEY = "larp.websocket"

_MOST_UNHANDLED = 8
_A_TURN = 0.001
"""The shortest sleep in which the event loop is sure to look at the other sockets."""


class PacedWebSocket(simple_websocket.Server):
    def __init__(self, environ: dict[str, Any]) -> None:
        self._allowance = PHONE_ALLOWANCE
        self._messages, self._bytes = Pace(), Pace()
        self._read_in_full = False
        self._writers = 0
        self.unwritten = b""
        environ[ENVIRON_KEY] = self
        # Under gunicorn too: a compressed message may swell a thousandfold before it can be measured.
        environ.pop("HTTP_SEC_WEBSOCKET_EXTENSIONS", None)
        super().__init__(environ, max_message_size=PHONE_ALLOWANCE.largest_message)

    def handshake(self) -> None:
        super().handshake()
        self._network: Any = self.sock
        self.sock: Any = SimpleNamespace(recv=self._read, sendall=self._write, close=self._network.close)
        self._frames, self.ws.events = self.ws.events, self._paced_frames  # type: ignore[method-assign, assignment]

    def allow(self, allowance: Allowance) -> None:
        self._allowance, self.max_message_size = allowance, allowance.largest_message

    def charge(self, messages: int) -> None:
        self._messages.keep(self._allowance.messages, messages)

    def next_message(self) -> str | bytes | None:
        """None once the socket has closed."""
        if self.input_buffer:
            time.sleep(_A_TURN)
        try:
            message: str | bytes | None = self.receive()
        except simple_websocket.ConnectionClosed:
            return None
        return message

    def start_writing(self, frame: bytes) -> bool:
        """Without waiting, if nothing else is being written. What doesn't fit is left in `unwritten`."""
        is_plain = type(self._network) is gevent.socket.socket  # TLS can't leave a write half done.
        if self._writers or self.unwritten or not (self.connected and is_plain):
            return False
        try:
            self.unwritten = frame[self._network.send(frame, timeout=0.0) :]
        except OSError:
            return False
        return True

    def _write(self, data: bytes) -> None:
        data, self.unwritten = self.unwritten + data, b""
        self._writers += 1
        try:
            self._network.sendall(data)
        finally:
            self._writers -= 1

    def _paced_frames(self) -> Iterator[object]:
        """Frames, not messages: a ping or a fragment is work too."""
        for frame in self._frames():
            self.charge(1)
            yield frame

    def _read(self, most: int) -> bytes:
        if self._read_in_full:  # More is waiting, so the read would not yield by itself.
            time.sleep(_A_TURN)
        while self.connected and len(self.input_buffer) > _MOST_UNHANDLED:
            time.sleep(10 * _A_TURN)
        data: bytes = self._network.recv(most)
        self._read_in_full = len(data) == most
        self._bytes.keep(self._allowance.bytes, len(data))
        return data


class Driver:
    """The shape in which Engine.IO asks for a WebSocket."""

    def __init__(self, handler: Callable[["Driver"], object], _server: object) -> None:
        self._handler = handler

    def __call__(self, environ: dict[str, Any], start_response: Callable[..., object]) -> object:
        try:
            self._socket = PacedWebSocket(environ)
        except (RemoteProtocolError, simple_websocket.ConnectionError):
            headers = [
                ("Content-Type", "text/plain"),
                ("Sec-WebSocket-Version", "13"),
                ("Connection", "close"),
            ]
            start_response("400 Bad Request", headers)
            return [b"That isn't a WebSocket handshake of version 13."]
        try:
            response = self._handler(self)
        finally:
            self._socket.connected = False
        if self._socket.mode == "gunicorn":
            raise StopIteration  # Its sign that no HTTP response is to follow.
        return response

    def wait(self) -> str | bytes | None:
        """Anything but an Engine.IO packet ends the connection, quietly."""
        message = self._socket.next_message()
        return message if isinstance(message, str) and "0" <= message[:1] <= "6" else None

    def send(self, message: str | bytes) -> None:
        try:
            self._socket.send(message)
        except simple_websocket.ConnectionClosed:
            raise OSError from None

    def close(self) -> None:
        with suppress(OSError, simple_websocket.ConnectionClosed):
            self._socket.close()
