"""What one tap costs in a small fight and in a huge one, with every fighter's phone watching.

It is CPU time in one process: the rules, the commit, every view that is rebuilt, and encoding each push.
"""

import statistics
import time
from contextlib import closing

import msgspec

from larp.play.live import Live
from larp.rules.characters.turn_order import turns_of_round
from larp.rules.model.fight import Fight
from larp.store.folder import DataFolder
from tests.bench import night
from tests.table import NARRATOR

SIZES = (12, 120)
ATTACKS = 60
"""Each is two taps: the result, and Accept."""


def cost_of_a_tap(folder, fighters, book):
    """The mean milliseconds of CPU, and kilobytes sent to the tablet."""
    with closing(folder.open()) as store:
        table, sent, spent = night.table_for(store, book), [], []
        ids = [table.add(f"Character {n}", **night.sheet_for(book)) for n in range(fighters)]
        fight = table.do("start_fight", cast=ids)

        def send(watchers, message):
            size = len(msgspec.json.encode(message))
            sent.append(size * ("tablet" in watchers))

        def tap(do, **fields):
            started = time.process_time()
            answer = table.send(do, **fields).or_raise()
            spent.append(time.process_time() - started)
            return answer

        live = Live(table.engine, send, lambda *_: None)
        for id in ids:
            live.join(id, table.player(id), edits=True)
            live.watch(id, [*night.PHONE, "my_action"])
        live.join("tablet", NARRATOR, edits=True)
        pushed = 0
        for _ in range(ATTACKS):
            rounds = table.game.get(Fight, fight)
            left = [turn.owner for turn in turns_of_round(table.game, rounds) if not turn.taken]
            by, against = left[0], ids[ids.index(left[0]) - 1]
            live.unwatch("tablet", list(live.watchers["tablet"].feeds))
            live.watch("tablet", night.at_fight(fight, by, against))
            sent.clear()
            thrown = tap("attack_and_throw", by=by, against=against, ability="Brawl", result="win")
            tap("accept", challenge=thrown.made, prompt=thrown.revision)
            pushed += sum(sent)
            if len(left) == 1:
                table.do("next_round", fight=fight, round=rounds.round, keep_declarations=True)
    return 1000 * statistics.fmean(spent), pushed / len(spent) / 1000


def measure(scratch, book):
    costs = {size: cost_of_a_tap(DataFolder(scratch / f"fight of {size}"), size, book) for size in SIZES}
    (small, _), (large, _) = costs.values()
    return {
        **{f"fight_{size}_cpu_ms": round(cpu, 2) for size, (cpu, _) in costs.items()},
        "fight_cpu_ratio": round(large / small, 1),
        **{f"fight_{size}_push_kb": round(kb, 1) for size, (_, kb) in costs.items()},
    }
