"""The house rules, which a new chronicle plays."""

from larp.rules.ruleset import Ruleset
from larp.rules.rulesets.house import beast, challenges, health, order, pools

RULESET = Ruleset(
    key="house",
    title="House rules",
    challenges=challenges,
    health=health,
    order=order,
    pools=pools,
    beast=beast,
)
