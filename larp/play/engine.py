"""The one write path: `execute` runs every change, from a socket, a form, the API or the command line."""

import logging
import random
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace

from sqlalchemy.exc import DBAPIError

from larp.play import messages, staffing  # noqa: F401  Commands are known by being defined.
from larp.play.answer import Answer
from larp.play.credentials import require_credential
from larp.play.history import GameWithHistory, History, touched_by
from larp.play.late_taps import require_not_late
from larp.play.steady_clock import GAP_SECONDS, SteadyClock
from larp.play.undo import Undo
from larp.rules.characters.clocks import RingClock
from larp.rules.characters.held_clocks import about_to_die
from larp.rules.command import Command
from larp.rules.core.actor import CONSOLE, Actor
from larp.rules.core.record import Id, Key
from larp.rules.core.refusal import Refusal
from larp.rules.game import Chance, Game
from larp.rules.model.character import Character
from larp.rules.permissions import require_permission
from larp.rules.referee import referee
from larp.store.codec import decode
from larp.store.damage import Damaged, cannot_save
from larp.store.journal import Entry
from larp.store.store import Store
from larp.store.transaction import Transaction

log = logging.getLogger(__name__)

Listener = Callable[[set[Key] | None], None]
"""Told which keys a stored change touched, or None when everything was loaded afresh."""

RESTORING = Answer(
    ok=False,
    code="restoring",
    sentence="A backup was being restored, so that didn't count. Look again first.",
)


class Engine:
    """Holds the chronicle in memory, where it never runs ahead of what is safely stored."""

    def __init__(
        self,
        store: Store,
        clock: Callable[[], float] = time.time,
        chance: Chance | None = None,
        *,
        served: bool = False,
    ) -> None:
        """A `served` engine's clocks are rung all the time, so it can tell when the laptop's has jumped."""
        self.store = store
        self.steady = SteadyClock(clock, self._night_is_open) if served else None
        self.clock = self.steady or clock
        self._restoring = False
        self._last_rung = 0.0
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
        return self.execute(
            actor, command, key=envelope.key, overrule=envelope.overrule, as_of=envelope.as_of
        )

    def execute(
        self,
        actor: Actor,
        command: Command,
        *,
        key: str | None = None,
        overrule: str | None = None,
        as_of: int | None = None,
    ) -> Answer:
        """By the time this returns an accepted answer, the change is on disk and has been pushed."""
        if self._restoring:
            return RESTORING
        with self.lock:
            self.ring_clocks()
            answer = self._execute(actor, command, key, overrule, as_of)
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
        except (DBAPIError, Damaged) as error:
            return self._not_stored(actor, error)
        return lost

    @contextmanager
    def restoring(self) -> Iterator[None]:
        """Replace what is stored within this. Taps meanwhile meant the old chronicle, and are refused."""
        self._restoring = True
        try:
            with self.lock:
                yield
                self.catch_up()
        finally:
            self._restoring = False

    def ring_clocks(self) -> None:
        with self.lock:
            if self.store.damage:
                self._not_stored(CONSOLE, Damaged(self.store.damage))
                return
            if self.steady and not self._hold_the_dying():
                return
            for kind, id in self._due():
                try:
                    self._execute(CONSOLE, RingClock(kind=kind, id=id))
                except Exception:
                    # Every command rings the clocks first, so one broken clock would stop all play.
                    log.exception("The clock of a %s failed to ring, and is stopped.", kind)
                    self.world.deadlines.pop((kind, id), None)

    def catch_up(self) -> None:
        """Take in what other workers have stored."""
        with self.lock:
            head = self.store.head()
            self._catch_up(head.revision, head.epoch)

    def _hold_the_dying(self) -> bool:
        """After a sleep or a stop, nobody dies until a narrator says so. False if that can't be stored."""
        now = self.clock()
        if now - self._last_rung > GAP_SECONDS:
            game = self.look()
            for one in [one for one in game.all(Character) if about_to_die(game, one)]:
                hold = RingClock(kind=one.KIND, id=one.id, stopped_at=self._last_rung)
                if not self._execute(CONSOLE, hold).ok:
                    return False
        self._last_rung = now
        return True

    def _night_is_open(self) -> bool:
        return Game(self.world, CONSOLE, 0).open_night is not None

    def _due(self) -> list[Key]:
        now, deadlines = self.clock(), self.world.deadlines
        return sorted((key for key, due in deadlines.items() if due <= now), key=deadlines.__getitem__)

    def _execute(
        self,
        actor: Actor,
        command: Command,
        key: str | None = None,
        overrule: str | None = None,
        as_of: int | None = None,
    ) -> Answer:
        epoch = self.epoch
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
                if epoch == self.epoch:
                    answer, entry = self._decide(transaction, game, command, overrule, as_of)
                else:  # Another process has restored a backup, and this worker has only now found out.
                    answer, entry = RESTORING, None
                if key:
                    transaction.keep_answer(actor.id, key, answer)
        except (DBAPIError, Damaged) as error:
            return self._not_stored(actor, error)
        except Refusal as refusal:
            return Answer.refusing(refusal, actor)
        if entry:
            self.trouble = ""
            self.history.add(entry, game.undoes)
            self._announce(self.world.absorb(game.changes, entry.serial) | touched_by(entry))
        return answer

    def _decide(
        self,
        transaction: Transaction,
        game: GameWithHistory,
        command: Command,
        overrule: str | None,
        as_of: int | None,
    ) -> tuple[Answer, Entry | None]:
        night = game.open_night
        try:
            require_not_late(game, command, as_of)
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
        if (
            isinstance(command, RingClock)
            and command.stopped_at is None
            and (command.kind, command.id) not in self._due()
        ):
            raise Refusal("stale", "Another worker has rung that clock.")
        if isinstance(command, Undo):  # It restores exactly: nothing else may happen in its entry.
            command.apply(game)
            return None
        return referee(game, command)

    def _not_stored(self, actor: Actor, error: DBAPIError | Damaged) -> Answer:
        trouble = error.sentence if isinstance(error, Damaged) else cannot_save(error)
        if trouble != self.trouble:
            log.error("%s", trouble)
            self.trouble = trouble
            self._announce(set())
        return Answer.refusing(Refusal("not_stored", trouble), actor)

    def _load(self) -> None:
        self.epoch = self.store.head().epoch
        self.world = self.store.world()
        self.history.reload()
        self._last_rung = self.history.recent[-1].at if self.history.recent else self.clock()
        if self.steady:
            self.steady.go_on_from(self._last_rung)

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
