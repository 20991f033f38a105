"""Requests that are too large, and a handshake that is wrong."""

import http.client
import io
import signal
import sys

import pytest

from larp.store.backups import Occasion
from tests.safety.devices import tablet
from tests.server import token_for

FORM, UPLOAD = "application/x-www-form-urlencoded", "multipart/form-data; boundary=x"


class Untouchable(io.BytesIO):
    def read(self, *_):
        raise AssertionError("The body was read.")

    readinto = read


@pytest.mark.parametrize(
    ("role", "path", "kind", "most"),
    [
        (None, "/sign-in", FORM, 8_000),
        (None, "/code", UPLOAD, 8_000),
        (None, "/nowhere", FORM, 8_000),
        (None, "/desk/import", UPLOAD, 8_000),
        (None, "/api/commands", "application/json", 8_000),
        ("player", "/desk/import", UPLOAD, 8_000),
        ("organiser", "/sign-in", UPLOAD, 8_000),
        ("narrator", "/desk/import", UPLOAD, 1_000_000),
        ("organiser", "/api/commands", UPLOAD, 1_000_000),
        ("organiser", "/desk/chronicle", FORM, 8 * 2**20),
        ("organiser", "/desk/backups/restore", UPLOAD, 64 * 2**20),
    ],
)
def test_a_body_past_its_limit_is_refused_unread(app, table, signed_in, phone_of, role, path, kind, most):
    if role == "player":
        client = phone_of(table.add("Ana"))
    else:
        client = signed_in(role) if role else app.test_client()
    app.config["WTF_CSRF_ENABLED"] = True

    def post(length, body):
        stated = {"CONTENT_LENGTH": str(length), "wsgi.input": body}
        return client.post(path, content_type=kind, environ_overrides=stated)

    refused = post(most + 1, Untouchable())
    assert (refused.status_code, "too large to send" in refused.text) == (413, True)
    assert post(most, io.BytesIO()).status_code != 413


def test_a_real_server_answers_them_and_backs_up_when_its_terminal_closes(table, folder, server):
    (ana,) = table.cast(Ana={})
    nadia = tablet(table, "Nadia")
    bearer = {"Authorization": f"Bearer {token_for(table.engine, 'narrator', 'Bot')}"}
    nadia.connect(server.start().port)

    def status(method, path, body=None, **headers):
        connection = http.client.HTTPConnection("127.0.0.1", server.port, timeout=60)
        connection.request(method, path, body, headers)
        with connection.getresponse() as response:
            connection.close()
            return response.status

    form = {"Content-Type": FORM}
    assert status("POST", "/sign-in", b"a&" * 10_000_000, **form) == 413
    assert status("POST", "/sign-in", iter([b"a&" * 5_000] * 10), **form) == 413  # Of no stated length.
    spend = b'{"do": "spend", "blood": 1, "by": "%s"}' % ana.encode()
    assert status("POST", "/api/commands", iter([spend]), **bearer) == 200
    upgrade = {"Upgrade": "websocket", "Connection": "Upgrade"}
    key = {"Sec-WebSocket-Key": "dGhlIHNhbXBsZSBub25jZQ=="}
    for wrong in ({}, key, key | {"Sec-WebSocket-Version": "8"}, {"Sec-WebSocket-Version": "13"}):
        assert status("GET", "/socket.io/?EIO=4&transport=websocket", **upgrade, **wrong) == 400
    last = nadia.do("spend", by=ana, blood=1)["revision"]
    assert "Traceback" not in server.output

    if sys.platform != "win32":  # Windows ends a program whose console closes, with no time to back up.
        server.process.send_signal(signal.SIGHUP)
        assert server.process.wait(60) == 0
        newest = folder.backups.newest
        assert newest.occasion in (Occasion.STOP, Occasion.TIMED) and newest.label.revision == last
