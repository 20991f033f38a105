"""`wsgi.py` under a real gunicorn on loopback, started as the manual says."""

import os
import subprocess
import sys

import psutil

from tests.safety.devices import eventually
from tests.server import ENVIRONMENT, ROOT, Server


class Gunicorn(Server):
    def __init__(self, folder, workers, settings):
        super().__init__(folder)
        self._workers = workers
        self._settings = {f"LARP_{name.upper()}": value for name, value in settings.items()}

    def start(self):
        command = [
            sys.executable,
            "-m",
            "gunicorn",
            "--worker-class",
            "gevent",
            "--workers",
            str(self._workers),
        ]
        command += [
            "--bind",
            f"127.0.0.1:{self.port}",
            "--access-logfile",
            "-",
            "--timeout",
            "120",
            "wsgi:app",
        ]
        home = {"LARP_DATA": str(self.folder.path), "HOME": str(self.folder.path)}
        with self._output.open("w") as output:
            self.process = subprocess.Popen(
                command,
                cwd=ROOT,
                env=os.environ | ENVIRONMENT | self._settings | home,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        eventually(lambda: self.output.count("larp is ready") == self._workers or self.process.poll(), 120)
        assert self.process.poll() is None, self.output
        return self

    def stop(self):
        if self.process.poll() is None:
            workers = psutil.Process(self.process.pid).children()
            super().stop()
            for worker in workers:
                worker.kill()

    def worker_of(self, device):
        port = device.socket.sock.getsockname()[1]
        return next(
            worker
            for worker in psutil.Process(self.process.pid).children()
            if any(one.raddr and one.raddr.port == port for one in worker.net_connections())
        )

    def connect_apart(self, first, second):
        """To different workers. The first one's is paused meanwhile, so that it can't accept the second."""
        worker = self.worker_of(first.connect(self.port))
        worker.suspend()
        try:
            second.connect(self.port)
        finally:
            worker.resume()
        assert self.worker_of(second) != worker
