"""Many real WebSocket clients in one thread, doing as little as they can while the clock runs."""

import json
import re
import selectors
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor

import websocket

from tests.play.edits import edited

REVISION = re.compile(r'"revision":\s*(\d+)')


class Client:
    def __init__(self, number, auth=None, cookie=None, topics=()):
        self.number, self.auth, self.cookie, self.topics = number, auth, cookie, list(topics)
        self.pushes, self._waiting, self._asked = [], {}, 0

    def connect(self, port):
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{port}/socket.io/?EIO=4&transport=websocket",
            cookie=self.cookie,
            skip_utf8_validation=True,
            http_no_proxy=["127.0.0.1"],
            timeout=120,
        )
        self.socket.recv()
        self.socket.send("40" + json.dumps({"edits": True} | (self.auth or {})))
        assert self.socket.recv().startswith("40"), "The server turned a client away."
        self.pushes = []

    def emit(self, event, data=None, then=None):
        self._asked += 1
        if then:
            self._waiting[self._asked] = then
        self.socket.send(f"42{self._asked if then else ''}{json.dumps([event, data])}")

    def watch(self, topics):
        """Move to another screen."""
        for event, these, those in (("watch", topics, self.topics), ("unwatch", self.topics, topics)):
            if changed := [topic for topic in these if topic not in those]:
                self.emit(event, changed)
        self.topics = list(topics)

    def receive(self):
        """Returns the revision of a push that a change caused."""
        text = self.socket.recv()
        if text == "2":
            self.socket.send("3")
        elif text.startswith("43"):
            number, _, answer = text[2:].partition("[")
            self._waiting.pop(int(number))(*json.loads("[" + answer))
        elif text.startswith("42"):
            self.pushes.append(text)
            if '"refused":' not in text[-2000:]:  # Only the answer to `watch` has that.
                return int(REVISION.search(text)[1])
        return None

    def screen(self):
        """What its pushes add up to."""
        views = {}
        for _, push in (json.loads(text[2:]) for text in self.pushes):
            assert not push.get("refused"), push["refused"]
            views |= push.get("views", {})
            for topic, edits in push.get("edits", {}).items():
                views[topic] = edited(views[topic], edits)
            for topic, parts in push.get("parts", {}).items():
                views[topic] = {id: part for id, part in (views[topic] | parts).items() if part is not None}
        return {topic: views[topic] for topic in self.topics}


class Crowd:
    def __init__(self, clients, staff):
        self.clients = clients
        self.lit = clients[:staff] + clients[staff::10]
        """Every tablet, and one phone in ten. The rest are in pockets."""
        self.arrivals = defaultdict(dict)
        """When each revision reached each client."""

    def connect(self, port):
        """Everyone at once. Returns the seconds until the last has all its views."""
        started, loading = time.perf_counter(), set(self.clients)

        def arrive(client):
            client.connect(port)
            client.emit("watch", client.topics, lambda *_: loading.remove(client))

        with ThreadPoolExecutor(64) as pool:
            list(pool.map(arrive, self.clients))
        self._selector = selectors.DefaultSelector()
        for client in self.clients:
            self._selector.register(client.socket.sock, selectors.EVENT_READ, client)
        while loading:
            assert time.perf_counter() - started < 300, "Some clients never loaded."
            self.listen(0.01)
        return time.perf_counter() - started

    def disconnect(self):
        self._selector.close()
        for client in self.clients:
            client.socket.shutdown()

    def listen(self, seconds):
        until = time.perf_counter() + seconds
        while True:
            for key, _ in self._selector.select(max(0, until - time.perf_counter())):
                if revision := key.data.receive():
                    self.arrivals[revision][key.data.number] = time.perf_counter()
            if time.perf_counter() >= until:
                return
