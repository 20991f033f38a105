"""One push to many screens: it is framed once, and written straight to each socket that is idle.

Socket.IO would wake a writer for each, which in a large hall is most of a tap's time.
"""

from collections.abc import Mapping
from typing import Any

from engineio.packet import MESSAGE, NOOP, Packet
from socketio.packet import EVENT
from wsproto.frame_protocol import FrameProtocol

from larp.web.websocket import ENVIRON_KEY

_frame_of = FrameProtocol(client=False, extensions=[]).send_data


def push(server: Any, event: str, sids: list[str], message: Mapping[str, object]) -> None:
    """A screen that has messages waiting gets this one after them, through Socket.IO's queue."""
    packet = server.packet_class(EVENT, data=[event, message], binary=False).encode()
    frame = bytes(_frame_of(Packet(MESSAGE, packet).encode()))
    if behind := [sid for sid in sids if not _write(server, sid, frame)]:
        server.emit(event, message, to=behind)


def _write(server: Any, sid: str, frame: bytes) -> bool:
    name = server.manager.eio_sid_from_sid(sid, "/")
    connection, socket = server.eio.sockets.get(name), server.environ.get(name, {}).get(ENVIRON_KEY)
    if not (connection and socket and connection.queue.empty() and socket.start_writing(frame)):
        return False
    if socket.unwritten:
        connection.send(Packet(NOOP))  # Its writer sends the rest first.
    return True
