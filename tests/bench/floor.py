"""The floor: a bare relay, served and tuned as larp is, that commits once and pushes 200 bytes."""

from gevent import monkey

monkey.patch_all()

import gc  # noqa: E402
import sqlite3  # noqa: E402
import sys  # noqa: E402

from flask import Flask, request  # noqa: E402

from larp.web.pacing import STAFF_ALLOWANCE  # noqa: E402
from larp.web.server import listen  # noqa: E402
from larp.web.sockets import socket_server  # noqa: E402
from larp.web.websocket import ENVIRON_KEY  # noqa: E402


def relay(port, path):
    database = sqlite3.connect(path, isolation_level=None)
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON"):
        database.execute(f"PRAGMA {pragma}")
    database.execute("CREATE TABLE taps (revision INTEGER PRIMARY KEY, body TEXT)")
    app, sids = Flask("floor"), {}
    sockets = socket_server(app)

    def connect(auth):
        sids[auth["number"]] = request.sid
        request.environ[ENVIRON_KEY].allow(STAFF_ALLOWANCE)

    app.extensions["socketio"].on_event("connect", connect)

    def command(_, recipients):
        database.execute("BEGIN IMMEDIATE")
        revision = database.execute("INSERT INTO taps (body) VALUES (?)", ("x" * 200,)).lastrowid
        database.execute("COMMIT")
        if recipients:
            sockets.emit("views", {"revision": revision, "body": "x" * 170}, to=[sids[n] for n in recipients])
        return {"ok": True, "revision": revision}

    sockets.on("command", command)
    sockets.on("watch", lambda *_: None)
    sockets.on("beat", lambda *_: {"revision": 0})
    server = listen("127.0.0.1", port)
    server.application = app
    gc.freeze()
    server.start()
    print("ready", flush=True)
    server.serve_forever()


if __name__ == "__main__":
    relay(int(sys.argv[1]), sys.argv[2])
