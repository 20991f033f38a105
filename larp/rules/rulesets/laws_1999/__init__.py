"""Laws of the Night, Revised (1999). `docs/laws-of-the-night.md` lists our rulings where it is silent."""

from larp.rules.ruleset import Ruleset
from larp.rules.rulesets.laws_1999 import beast, challenges, health, order, pools

RULESET = Ruleset(
    key="laws_1999",
    title="Laws of the Night, Revised (1999)",
    challenges=challenges,
    health=health,
    order=order,
    pools=pools,
    beast=beast,
)
