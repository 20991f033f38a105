"""A tablet or a phone as a plain WebSocket client."""

import itertools
import json
import secrets
import time

import websocket

from larp.rules.characters.cards import Card
from tests.server import cookie_signer, token_for

PATIENCE = 60
LOST = (OSError, websocket.WebSocketException)


def eventually(holds, seconds=PATIENCE):
    deadline = time.monotonic() + seconds
    while not (found := holds()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.02)
    return found


def tablet(table, name, role="narrator", **options):
    return Device({"token": token_for(table.engine, role, name)}, **options)


def phone(table, character, **options):
    session = {"card": [character, table.game.get(Card, character).issue]}
    cookie = cookie_signer(table.store)(session)
    return Device({}, f"larp={cookie}", character, **options)


class Device:
    def __init__(self, auth, cookie=None, character=None, topics=(), patience=PATIENCE):
        self.auth, self.cookie, self.topics, self.patience = auth, cookie, list(topics), patience
        self.character, self.socket, self.port = character, None, None
        self.views, self.trouble, self.events = {}, "", []
        self.answers = []
        """Each command given with `insist`, and its answer."""
        self.resent = 0
        self._numbers = itertools.count(1)

    def connect(self, port=None):
        self.close()
        self.port = port or self.port
        self.socket = websocket.create_connection(
            f"ws://127.0.0.1:{self.port}/socket.io/?EIO=4&transport=websocket",
            cookie=self.cookie,
            http_no_proxy=["127.0.0.1"],
            skip_utf8_validation=True,
            timeout=self.patience,
        )
        self.receive()
        self.socket.send(f"40{json.dumps(self.auth)}")
        if not (welcome := self.receive()).startswith("40"):
            raise SignedOut(welcome)
        self.call("watch", self.topics)
        return self

    def close(self):
        if self.socket:
            self.socket.shutdown()
        self.socket = None

    def receive(self):
        text = self.socket.recv()
        if not text:
            raise ConnectionResetError
        if text == "2":
            self.socket.send("3")
        elif text.startswith("42"):
            self._take(*json.loads(text[2:]))
        return text

    def _take(self, event, push=None):
        self.events.append(event)
        if event == "views":
            self.trouble = push["trouble"]
            self.views |= push.get("views", {})
            for topic, parts in push.get("parts", {}).items():
                self.views[topic] = {id: one for id, one in (self.views[topic] | parts).items() if one}

    def until(self, holds):
        """Take pushes until something is so."""
        while not holds():
            self.receive()

    def ask(self, text):
        """Send an event's JSON without waiting. Returns what `answer_to` takes."""
        number = next(self._numbers)
        self.socket.send(f"42{number}{text}")
        return number

    def answer_to(self, number):
        while not (text := self.receive()).startswith(f"43{number}["):
            pass
        return next(iter(json.loads(text.removeprefix(f"43{number}"))), None)

    def call(self, event, data=None):
        return self.answer_to(self.ask(json.dumps([event, data])))

    def do(self, do, /, **fields):
        return self.call("command", {"do": do, **fields})

    def insist(self, do, /, **fields):
        """Send one keyed command until it is answered, as the browser's outbox does."""
        key, tries = secrets.token_hex(8), itertools.count()

        def attempt():
            self.resent += next(tries) > 0
            return self.do(do, key=key, **fields)

        answer = self.through_faults(attempt)
        self.answers.append((do, answer))
        assert answer["ok"], (do, fields, answer)
        return answer

    def through_faults(self, work):
        deadline = time.monotonic() + 5 * PATIENCE
        while True:
            try:
                if self.socket is None:
                    self.connect()
                return work()
            except LOST:
                self.close()
                if time.monotonic() > deadline:
                    raise
                time.sleep(0.05)


class SignedOut(Exception):
    pass
