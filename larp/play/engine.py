"""The one write path: `execute` runs every change, from a socket, a form, the API or the command line."""

import logging
import random
import threading
import time
from collections.abc import Callable
from dataclasses import replace

from sqlalchemy.exc import DBAPIError

from larp.play import messages, staffing  # noqa: F401  Commands are known by being defined.
from larp.play.answer import Answer
from larp.play.credentials import require_credential
from larp.play.history import GameWithHistory, History, touched_by
from larp.play.undo import Undo
from larp.rules.characters.clocks import RingClock
from larp.rules.command import Command
from larp.rules.core.actor import CONSOLE, Actor
from larp.rules.core.record import Id, Key
from larp.rules.core.refusal import Refusal
from larp.rules.game import Chance
from larp.rules.permissions import require_permission
from larp.rules.referee import referee
from larp.store.codec import decode
from larp.store.journal import Entry
from larp.store.store import Store
from larp.store.transaction import Transaction

log = logging.getLogger(__name__)

Listener = Callable[[set[Key] | None], None]
"""Told which keys a stored change touched, or None when everything was loaded afresh."""


class Engine:
    """Holds the chronicle in memory, where it never runs ahead of what is safely stored."""

    def __init__(
        self, store: Store, clock: Callable[[], float] = time.time, chance: Chance | None = None
    ) -> None:
        self.store = store
        self.clock = clock
        self.chance = chance or random.SystemRandom()
        self.lock = threading.RLock()
        """Held from the start of a transaction to the end of its pushes, so that they leave in order."""
        self.listeners: list[Listener] = []
        self.trouble = ""
        """Why the last command could not be stored, until one can be."""
        self.history = History(store)
        self._load()

    def look(self, actor: Actor = CONSOLE) -> GameWithHistory:
        """The chronicle as it is now, to read."""
        return GameWithHistory(self.world, self.history, actor, self.clock())

    def handle(self, actor: Actor, message: object) -> Answer:
        """Parse a command as it came over the wire, and execute it."""
        try:
            command, envelope = messages.read(actor, message)
        except Refusal as refusal:
            return Answer.refusing(refusal, actor)
        return self.execute(actor, command, key=envelope.key, overrule=envelope.overrule)

    def execute(
        self, actor: Actor, command: Command, *, key: str | None = None, overrule: str | None = None
    ) -> Answer:
        """By the time this returns an accepted answer, the change is on disk and has been pushed."""
        with self.lock:
            self.ring_clocks()
            answer = self._execute(actor, command, key, overrule)
            self.ring_clocks()
            return answer

    def abandon(self, actor: Actor, key: str) -> Answer:
        """What became of a command that was never answered. If it hasn't arrived, it now never will."""
        lost = Answer(ok=False, code="not_arrived", sentence="That tap never arrived. Nothing was changed.")
        try:
            with self.lock, self.store.transaction() as transaction:
                if first := transaction.answer_to(actor.id, key):
                    return decode(Answer, first)
                transaction.keep_answer(actor.id, key, lost)
        except DBAPIError as error:
            return self._not_stored(actor, error)
        return lost

    def ring_clocks(self) -> None:
        with self.lock:
            for kind, id in self._due():
                try:
                    self._execute(CONSOLE, RingClock(kind=kind, id=id), None, None)
                except Exception:
                    # Every command rings the clocks first, so one broken clock would stop all play.
                    log.exception("The clock of a %s failed to ring, and is stopped.", kind)
                    self.world.deadlines.pop((kind, id), None)

    def catch_up(self) -> None:
        """Take in what other workers have stored."""
        with self.lock:
            head = self.store.head()
            self._catch_up(head.revision, head.epoch)

    def _due(self) -> list[Key]:
        now, deadlines = self.clock(), self.world.deadlines
        return sorted((key for key, due in deadlines.items() if due <= now), key=deadlines.__getitem__)

    def _execute(self, actor: Actor, command: Command, key: str | None, overrule: str | None) -> Answer:
        try:
            with self.store.transaction() as transaction:
                self._catch_up(transaction.revision, transaction.epoch)
                game = GameWithHistory(
                    self.world, self.history, actor, self.clock(), self.chance, bool(overrule)
                )
                require_credential(game, actor)
                require_permission(game, command)
                if key and (first := transaction.answer_to(actor.id, key)):
                    return decode(Answer, first)
                answer, entry = self._decide(transaction, game, command, overrule)
                if key:
                    transaction.keep_answer(actor.id, key, answer)
        except Refusal as refusal:
            return Answer.refusing(refusal, actor)
        except DBAPIError as error:
            return self._not_stored(actor, error)
        if entry:
            self.trouble = ""
            self.history.add(entry, game.undoes)
            self._announce(self.world.absorb(game.changes, entry.serial) | touched_by(entry))
        return answer

    def _decide(
        self, transaction: Transaction, game: GameWithHistory, command: Command, overrule: str | None
    ) -> tuple[Answer, Entry | None]:
        night = game.open_night
        try:
            made = self._apply(game, command)
        except Refusal as refusal:
            return Answer.refusing(refusal, game.actor), None
        if game.overruled:
            game.log("overruled", f"Overruled by {game.actor.name} ({overrule}): {' '.join(game.overruled)}")
        night = night or game.open_night
        entry = Entry(
            serial=game.serial,
            at=game.now,
            night=night.id if night else None,
            actor=replace(game.actor, credential=None),
            command=command.NAME,
            events=tuple(game.events),
            undoable=command.undoable and not game.ledger,
        )
        transaction.keep(entry, game, game.undoes)
        return Answer(ok=True, made=made, revision=entry.serial), entry

    def _apply(self, game: GameWithHistory, command: Command) -> Id | None:
        if isinstance(command, RingClock) and (command.kind, command.id) not in self._due():
            raise Refusal("stale", "Another worker has rung that clock.")
        if isinstance(command, Undo):  # It restores exactly: nothing else may happen in its entry.
            command.apply(game)
            return None
        return referee(game, command)

    def _not_stored(self, actor: Actor, error: DBAPIError) -> Answer:
        trouble = f"The server can't save ({error.orig}). Nothing is being recorded: check its disk."
        if trouble != self.trouble:
            log.error("%s", trouble)
            self.trouble = trouble
            self._announce(set())
        return Answer.refusing(Refusal("not_stored", trouble), actor)

    def _load(self) -> None:
        self.epoch = self.store.head().epoch
        self.world = self.store.world()
        self.history.reload()

    def _catch_up(self, revision: int, epoch: str) -> None:
        if epoch != self.epoch:
            self._load()
            self._announce(None)
        elif revision != self.world.revision:
            known = self.world.revision
            touched = self.world.absorb(*self.store.changes_since(known))
            self.history.reload()
            self._announce(touched.union(*map(touched_by, self.store.entries(after=known))))

    def _announce(self, touched: set[Key] | None) -> None:
        for listener in self.listeners:
            try:
                listener(touched)
            except Exception:  # The change is stored, so its giver must be told so whatever happens here.
                log.exception("A change was stored, but passing it on failed.")
