"""What a served app has beyond the one that `create_app` makes, on a laptop and hosted alike."""

import gc

from flask import Flask

from larp.play.engine import Engine
from larp.rules.core.record import Key
from larp.store.damage import read_every_table
from larp.store.folder import DataFolder
from larp.web.keeping import Keeper
from larp.web.logs import keep_secrets_out
from larp.web.ticking import repeat
from larp.web.workers import keep_in_step

_TICK_SECONDS = 0.25


def load(folder: DataFolder) -> Engine:
    with folder.explaining_faults():
        store = folder.open()
        read_every_table(store.engine)
        return Engine(store, served=True)


def set_running(app: Flask, folder: DataFolder, engine: Engine) -> Keeper:
    def after_a_restore(touched: set[Key] | None) -> None:
        if touched is None:  # The key comes with the chronicle, so that its devices stay signed in.
            app.secret_key = engine.store.head().secret_key

    engine.listeners.insert(0, after_a_restore)
    keep_secrets_out()
    keep_in_step(app, engine, folder.config)
    keeper = Keeper(folder, engine)
    repeat("Ringing the clocks", engine.ring_clocks, _TICK_SECONDS)
    repeat("Making a backup", keeper.tick, _TICK_SECONDS)
    # All that starting made lives on. Set aside, it is never swept in the middle of a tap.
    gc.freeze()
    return keeper
