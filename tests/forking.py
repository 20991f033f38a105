"""`larp serve`, forked from a process that has already imported it: importing is most of a start.

Each browser test still has a server and a chronicle of its own. The tests of starting don't use this.
"""

import contextlib
import json
import os
import signal
import subprocess
import sys


class Parent:
    def __init__(self, environment):
        self._process = subprocess.Popen(
            [sys.executable, "-m", __name__],
            env=environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
        )

    def ask(self, *request):
        print(json.dumps(request), file=self._process.stdin, flush=True)
        return json.loads(self._process.stdout.readline())

    def fork(self, arguments, environment, output):
        return Child(self, self.ask("fork", arguments, environment, str(output)))

    def close(self):
        self._process.communicate()


class Child:
    """As much of `subprocess.Popen` as `Server` uses."""

    def __init__(self, parent, pid):
        self._parent, self.pid, self._status = parent, pid, None

    def poll(self, options=None):
        if self._status is None:
            self._status = self._parent.ask("wait", self.pid, os.WNOHANG if options is None else options)
        return self._status

    def wait(self):
        return self.poll(0)

    def kill(self):
        os.kill(self.pid, signal.SIGKILL)


def main():
    fork, waitpid = os.fork, os.waitpid  # gevent's own would reap the children by themselves.
    from gevent import monkey, reinit

    monkey.patch_all()
    import larp.terminal.serving  # noqa: F401
    from larp import cli

    with contextlib.suppress(KeyboardInterrupt):
        for verb, *given in map(json.loads, sys.stdin):
            if verb == "wait":
                ended, status = waitpid(*given)
                answer = status if ended else None
            elif not (answer := fork()):
                reinit()  # Or the event loop would share its descriptors with every other child's.
                arguments, environment, output = given
                os.environ.clear()
                os.environ.update(environment)
                for stream in (sys.stdout, sys.stderr):
                    os.dup2(os.open(output, os.O_WRONLY | os.O_APPEND), stream.fileno())
                cli.main(arguments)
            print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
