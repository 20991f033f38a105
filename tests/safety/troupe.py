"""Several devices playing without pause, and the audit of what the database then holds."""

import threading
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

from larp.play.engine import Engine
from larp.play.feeds import snapshot
from larp.rules.model.character import Character
from larp.rules.ruleset import ruleset_of
from larp.store.codec import decode, decode_record
from larp.store.journal import Image
from tests.safety.devices import phone, tablet
from tests.server import token_for
from tests.table import NARRATOR

WATCHED = ("cast", "open_challenges", "scenes")


class Troupe:
    """Every command is one that must be accepted, so a step that was lost or doubled spoils the next."""

    def __init__(self, table, **options):
        self.store = table.store
        self.ana, self.bo, self.cy, self.di, self.ed = table.cast(Ana={}, Bo={}, Cy={}, Di={}, Ed={})
        self.tablets = [tablet(table, name, topics=WATCHED, **options) for name in ("Nadia", "Niko", "Noor")]
        self.phone = phone(table, self.ed, topics=["my_status"], **options)
        self.devices = [*self.tablets, self.phone]
        token_for(table.engine, "organiser", "Olga")  # Or each start would add an invitation to the journal.
        self._began = table.engine.world.revision
        self._blood = table[self.ed].blood
        self._loses_traits = ruleset_of(table.game).pools.LOSES_TRAITS

    @contextmanager
    def playing(self, *ports):
        """The devices are dealt out over the ports."""
        for number, device in enumerate(self.devices):
            device.port = ports[number % len(ports)]
        over = threading.Event()

        def repeat(play, device):
            while not over.is_set():
                play(device)

        with ThreadPoolExecutor() as pool:
            plays = (self._challenge, self._fight, self._spend)
            running = [pool.submit(repeat, *pair) for pair in zip(plays, self.tablets, strict=True)]
            try:
                yield
            finally:
                over.set()
        for one in running:
            one.result()

    def _challenge(self, narrator):
        opened = narrator.insist("open_challenge", by=self.ana, against=self.bo, category="mental")
        thrown = narrator.insist("throw", challenge=opened["made"], prompt=opened["revision"], result="win")
        closed = narrator.insist("accept", challenge=opened["made"], prompt=thrown["revision"])
        if self._loses_traits:  # Or the loser would soon have none to bid.
            later = [thrown["revision"], closed["revision"]]
            narrator.insist("undo", entry=opened["revision"], with_later=later)

    def _fight(self, narrator):
        fight = narrator.insist("start_fight", cast=[self.cy, self.di])["made"]
        for round in (1, 2, 3):
            narrator.insist("next_round", fight=fight, round=round)
        narrator.insist("end_fight", fight=fight, scene_too=True)

    def _spend(self, narrator):
        for _ in range(3):
            self.phone.insist("spend", by=self.ed, blood=1)
        self.phone.through_faults(lambda: self.phone.call("beat"))
        assert self.phone.views["my_status"]["blood"] == self._blood - 3
        narrator.insist("gain", by=self.ed, blood=3)

    @property
    def acknowledged(self):
        return [(answer["revision"], do) for device in self.devices for do, answer in device.answers]

    @property
    def resent(self):
        return sum(device.resent for device in self.devices)

    def audit(self):
        """While the server still runs."""
        entries = self.store.entries(after=self._began)
        stored = [(entry.serial, entry.command) for entry in entries if entry.command != "ring_clock"]
        assert Counter(self.acknowledged) == Counter(stored)
        assert_journal_adds_up(self.store)
        engine = Engine(self.store)
        assert engine.look().get(Character, self.ed).blood == self._blood
        for device in self.tablets:
            device.through_faults(lambda device=device: _await_revision(device, engine.world.revision))
            assert device.views == {topic: snapshot(engine, NARRATOR, topic) for topic in WATCHED}
        for device in self.devices:
            device.close()


def _await_revision(device, revision):
    while device.call("beat")["revision"] < revision:
        pass


def assert_journal_adds_up(store):
    """Nothing is half applied: each entry starts from what the last left, and the last leaves the state."""
    state, world = {}, store.world()
    for serial, text in _images(store):
        # As records, since an older entry's JSON lacks the fields that have been added since.
        for kind, id, before, after in decode(list[Image], text):
            assert state.get((kind, id)) == decode_record(kind, before), (
                f"Entry {serial} didn't start from the stored {kind}."
            )
            state[kind, id] = decode_record(kind, after)
    assert [entry.serial for entry in store.entries()] == list(range(1, world.revision + 1))
    records = [one for shelf in (*world.live.values(), *world.finished.values()) for one in shelf.values()]
    assert {key: one for key, one in state.items() if one} == {one.key: one for one in records}


def _images(store):
    with store.engine.connect() as connection:
        yield from connection.exec_driver_sql("SELECT serial, images FROM journal ORDER BY serial")
