"""A task at the table, and the ways that tests begin one."""

from larp.rules.tasks.record import Task


class Tracker:
    def __init__(self, table, preset, *team, rivals=(), method="storytelling", **terms):
        def entrants(people):
            return [{"character": one} if isinstance(one, str) else one for one in people]

        self.table = table
        self.id = table.do(
            "start_task", preset=preset, team=entrants(team), rivals=entrants(rivals), method=method, **terms
        )

    @property
    def task(self):
        return self.table.game.get(Task, self.id)

    def do(self, do, **fields):
        return self.table.do(do, task=self.id, **fields)

    def attempt(self, worker=0, **manner):
        return self.do("attempt", turn=self.task.turn, worker=worker, manner=manner)

    def turn(self, *successes):
        for worker, number in enumerate(successes):
            self.attempt(worker, successes=number)

    def dice(self, worker=0):
        return self.task.workers[worker].last.dice


def chase(table, ana, speed=10, **terms):
    return Tracker(table, "Chase", ana, rivals=[{"name": "Guard", "ratings": {"Speed": speed}}], **terms)


def hack(table, ana, **terms):
    return Tracker(table, "Hacking", ana, rivals=[{"name": "Admin"}], target=7, **terms)


def train(table, ana):
    dog = {"name": "Rex", "ratings": {"Willpower": 3, "Intelligence": 1, "Wits": 2}}
    return Tracker(table, "Animal training", ana, rivals=[dog])


def wounded(table, **wounds):
    mo = table.add("Mo", kind="mortal")
    table.do("adjust", character=mo, wounds=wounds, reason="Setting the scene")
    return mo
