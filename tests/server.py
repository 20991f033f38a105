"""A real `larp serve` on loopback, in a process of its own."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import requests
from flask import Flask
from flask.sessions import SecureCookieSessionInterface

from larp.play.staffing import AddDevice, AddStaff, staff_called
from larp.rules.core.actor import COMMAND_LINE, Role
from larp.store.access import digest
from larp.web.invitations import new_token

ROOT = Path(__file__).parent.parent
ENVIRONMENT = {"PYTHONPATH": str(ROOT), "PYTHONUNBUFFERED": "1", "PYTHONIOENCODING": "utf-8"}


def larp(*arguments, **options):
    """Run the command line to its end."""
    command = [sys.executable, "-m", "larp", *map(str, arguments)]
    return subprocess.run(command, env=os.environ | ENVIRONMENT, capture_output=True, timeout=120, **options)


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def token_for(engine, role, name):
    """Put someone on staff with a device of their own, and return its token. For before a server starts."""
    staff = staff_called(engine.look(), name)
    id = (
        staff.id
        if staff
        else engine.execute(COMMAND_LINE, AddStaff(name=name, role=Role(role))).or_raise().made
    )
    token = new_token()
    engine.execute(COMMAND_LINE, AddDevice(staff=id, device=digest(token), label="a test")).or_raise()
    return token


def cookie_signer(store):
    """Turns a session into the cookie that this chronicle's server would have set for it."""
    app = Flask("larp")
    app.secret_key = store.head().secret_key
    return SecureCookieSessionInterface().get_signing_serializer(app).dumps


class Server:
    def __init__(self, folder, *arguments, host="127.0.0.1", parent=None):
        """`host` is the name in its links, which a test's browser maps to loopback. See `forking.Parent`."""
        self._parent = parent
        self.folder, self.arguments, self.port = folder, arguments, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.public_url = f"http://{host}:{self.port}"
        self._output = folder.path.parent / f"server-{self.port}.log"
        self.process = None
        self.http = requests.Session()
        self.http.trust_env = False

    def launch(self):
        """Without waiting for it to be ready."""
        arguments = ["serve", "--host", "127.0.0.1", "--port", self.port, "--data", self.folder.path]
        arguments = list(map(str, (*arguments, *self.arguments)))
        environment = os.environ | ENVIRONMENT | {"LARP_BASE_URL": self.public_url}
        with self._output.open("w") as output:
            if self._parent:
                self.process = self._parent.fork(arguments, environment, self._output)
            else:
                command = [sys.executable, "-m", "larp", *arguments]
                self.process = subprocess.Popen(command, env=environment, stdout=output, stderr=output)

    def start(self):
        self.launch()
        deadline = time.monotonic() + 90
        while "larp is ready" not in self.output:
            assert self.process.poll() is None and time.monotonic() < deadline, self.output
            time.sleep(0.02)
        return self

    def stop(self):
        self.http.close()
        if self.process and self.process.poll() is None:
            self.process.kill()
            self.process.wait()

    @property
    def output(self):
        return self._output.read_text(encoding="utf-8")

    def send(self, token, do, /, **fields):
        """Give a command through the JSON API, and return its answer."""
        headers = {"Authorization": f"Bearer {token}"}
        return self.http.post(
            f"{self.url}/api/commands", json={"do": do, **fields}, headers=headers, timeout=60
        ).json()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.stop()
