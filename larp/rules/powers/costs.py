"""What a power costs, how much more may be paid for it, and paying."""

from larp.rules.challenge.steps import traits_at_risk
from larp.rules.characters.blood import pay_blood
from larp.rules.characters.power_uses import Use
from larp.rules.characters.traits import lose_traits, traits_left
from larp.rules.characters.willpower import pay_willpower
from larp.rules.core.words import count
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.items import Category
from larp.rules.model.sheet import Kind, rating_in
from larp.rules.rulebook.generation import limits_now
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.powers import Ceiling, PaidFor, Pool, Power

Cost = dict[Pool, int]


def cost_of(game: Game, use: Use) -> Cost:
    times = len(use.targets)
    if use.power.traits_paid_for is PaidFor.USE:
        times = 1
    elif use.power.traits_paid_for is PaidFor.SUPERNATURAL:
        times = sum(game.character(id).sheet.kind is not Kind.MORTAL for id in use.targets)
    return {pool: use.paid(pool) * (times if pool.category else 1) for pool in Pool}


def most_extra(power: Power, user: Character, rules: HouseRules) -> int | None:
    """None where only an empty pool stops them."""
    if power.variable_pool is None:
        return 0
    limits = [] if power.most_extra is None else [power.most_extra]
    if power.ceiling:
        room = _ceiling(power.ceiling, user, rules) - power.least(power.variable_pool)
        limits.append(max(0, room) // power.extra_costs)
    return min(limits, default=None)


def _ceiling(ceiling: Ceiling, user: Character, rules: HouseRules) -> int:
    if ceiling is Ceiling.BLOOD_PER_ROUND:
        return limits_now(user, rules).blood_per_round
    return rating_in(user.sheet.attributes, "Stamina") or user.sheet.physical


def pay(game: Game, user: Character, cost: Cost) -> None:
    pay_blood(game, user, cost.get(Pool.BLOOD, 0))
    pay_willpower(game, user, cost.get(Pool.WILLPOWER, 0))
    for pool, amount in cost.items():
        if pool.category and amount:
            _pay_traits(game, game.character(user.id), pool.category, amount)


def _pay_traits(game: Game, user: Character, category: Category, amount: int) -> None:
    """A trait that is at risk can't also be spent."""
    free = max(0, traits_left(user, category) - traits_at_risk(game, user.id, category))
    game.require(
        free >= amount,
        "no_traits",
        f"{user.name} has {count(free, f'{category.label} trait')} to spend, and this takes {amount}.",
    )
    lose_traits(game, user, category, amount)
