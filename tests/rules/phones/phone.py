"""A player's phone at the test table."""

from larp.rules.challenge.record import Challenge
from larp.rules.phones.hands import Hands
from larp.rules.phones.proposals import Proposal


class Phone:
    def __init__(self, table, name, **sheet):
        self.table = table
        self.name = name
        self.id = table.add(name, **sheet)
        self.actor = table.player(self.id)

    @property
    def character(self):
        return self.table[self.id]

    @property
    def told(self):
        return self.table.told(self.id)

    def do(self, do, /, **fields):
        return self.table.do(do, self.actor, by=self.id, **fields)

    def step(self, do, /, **fields):
        return self.table.step(do, self.actor, by=self.id, **fields)

    def propose(self, rival, **fields):
        return self.do("propose_challenge", **{"against": rival.name, "what": "For the letter", **fields})

    def answer(self, answer):
        (proposal,) = self.table.game.all(Proposal)
        return self.do("answer_challenge", proposal=proposal.id, answer=answer)

    def challenge(self, rival, answer="sealed", **fields):
        self.propose(rival, **fields)
        return rival.answer(answer)

    def outthrow(self, rival):
        self.step("seal_sign", sign="rock")
        rival.step("seal_sign", sign="scissors")


def hands(table, id=None):
    return table.game.get(Hands, id or table.challenge.id)


def stage(table, id=None):
    return hands(table, id).stage(table.game.get(Challenge, id or table.challenge.id))
