"""A fight at the table, seen as its screen shows it."""

from tests.screens import press, seen

SWORD = {"name": "Sword", "traits": 3, "skill": "Melee", "damage": 2}
STAKE = {"name": "Stake", "traits": 1, "skill": "Melee", "damage": 1, "wooden": True, "pocket": True}
PISTOL = {"name": "Pistol", "traits": 2, "skill": "Firearms", "damage": 2}


def fell(table, id):
    """Fill the track with lethal wounds."""
    table.do("deal_damage", to=id, amount=6, harm="lethal")
    table.do("deal_damage", to=id, amount=1, harm="lethal")


def grapple(table, by, against, *actions):
    for action in actions:
        table.do("grapple", by=by, against=against, action=action)
        table.win()


class Brawl:
    def __init__(self, table, *cast):
        self.table = table
        self.id = table.do("start_fight", cast=cast)

    @property
    def view(self):
        return seen(self.table, "fight", self.id)

    @property
    def waiting(self):
        return [turn for turn in self.view["turns"] if turn["waiting"]]

    @property
    def order(self):
        return [turn["label"] or turn["name"] for turn in self.waiting]

    def fighter(self, id):
        return next(one for one in self.view["fighters"] if one["id"] == id)

    def now(self, do, **fields):
        """Do something with the turn that is due."""
        self.table.do(do, **self.waiting[0]["step"], **fields)

    def next_round(self):
        press(self.table, self.view["next_round"])
