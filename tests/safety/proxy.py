"""Bad Wi-Fi, as a proxy on loopback."""

import socket
import threading
import time
from contextlib import suppress

UP, DOWN = "up", "down"


class Link:
    """One connection. TCP never skips a byte, so once it has lost one it carries no more that way."""

    def __init__(self, proxy, near, far):
        self.proxy, self.ends, self.losing, self.is_websocket = proxy, (near, far), set(), False

    def open(self):
        for way, (source, sink) in ((UP, self.ends), (DOWN, self.ends[::-1])):
            threading.Thread(target=self._carry, args=(way, source, sink), daemon=True).start()

    def _carry(self, way, source, sink):
        with suppress(OSError):
            while data := source.recv(65_536):
                self.is_websocket |= data.startswith(b"GET /socket.io/")
                if way == UP and self.is_websocket:
                    self.proxy.overhear(self, data)
                time.sleep(self.proxy.delay())
                if way not in self.losing:
                    sink.sendall(data)
        if not self.losing:
            self.cut()

    def cut(self):
        for end in self.ends:
            with suppress(OSError):
                end.shutdown(socket.SHUT_RDWR)
            end.close()


class Proxy:
    def __init__(self, server_port):
        self._server_port = server_port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self.delay = lambda: 0
        self._trap = None
        self._links, self._away, self._refusing = [], False, False
        threading.Thread(target=self._accept, daemon=True).start()

    def _accept(self):
        with suppress(OSError):
            while True:
                near, _ = self._listener.accept()
                link = Link(self, near, socket.socket())
                if self._away:
                    link.losing = {UP, DOWN}
                self._links.append(link)
                if self._refusing or link.ends[1].connect_ex(("127.0.0.1", self._server_port)):
                    link.cut()
                else:
                    link.open()

    @property
    def websockets(self):
        """How many have ever been opened."""
        return sum(link.is_websocket for link in self._links)

    def cut(self):
        """Every connection ends, and both its ends know."""
        for link in list(self._links):
            link.cut()

    def lose(self, *ways):
        """Every WebSocket goes silent, and neither end is told. New connections work."""
        for link in list(self._links):
            if link.is_websocket:
                link.losing.update(ways)
            else:
                link.cut()  # In a hall, a page's other connections were closed long ago.

    def lose_from_next_command(self, way, *, staying_away=False):
        """Its own link goes silent one way at that very message, so the page can't notice beforehand."""
        self._trap = way, staying_away

    def overhear(self, link, data):
        if self._trap and any(b'["command"' in text for text in _unmasked(data)):
            (way, staying_away), self._trap = self._trap, None
            link.losing.add(way)
            self._away |= staying_away

    def go_away(self):
        """Nothing gets through, and no connection made meanwhile ever will."""
        self._away = True
        self.lose(UP, DOWN)

    def refuse(self):
        self._refusing = True
        self.cut()

    def come_back(self):
        self._away = self._refusing = False

    def __enter__(self):
        return self

    def __exit__(self, *_):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()
        self.cut()


def _unmasked(data):
    """The texts of a browser's WebSocket frames, each under 64 kB."""
    while len(data) > 6:
        length, start = (int.from_bytes(data[2:4]), 8) if data[1] == 0xFE else (data[1] & 0x7F, 6)
        mask = data[start - 4 : start]
        yield bytes(byte ^ mask[index % 4] for index, byte in enumerate(data[start : start + length]))
        data = data[start + length :]
