"""A power and a casting, as every screen that lists one is sent it."""

from larp.play.view import Shown
from larp.rules.characters.power_uses import Casting
from larp.rules.core.words import count
from larp.rules.powers.casting import casting_minutes
from larp.rules.powers.wording import (
    challenge_in_words,
    cost_in_words,
    duration_in_words,
    outcome_in_words,
    time_in_words,
)
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.powers import Power


def described(power: Power, rules: HouseRules) -> dict[str, object]:
    minutes = casting_minutes(power, rules)
    cost = cost_in_words(power.blood, power.willpower)
    if power.variable_pool:
        cost = f"{cost}, or more" if cost else f"May cost {power.variable_pool.label}"
    takes = f"Cast {time_in_words(minutes)}" if minutes else count(power.turns, "turn") if power.turns else ""
    return {
        "key": power.key,
        "name": power.name,
        "group": f"{power.discipline} rituals" if power.ritual else power.path or power.discipline,
        "discipline": power.discipline,
        "level": power.level,
        "terms": " · ".join(filter(None, (cost or "Free", takes, challenge_in_words(power)))),
        "effect": power.effect,
        "does": [said for outcome in power.outcomes if (said := outcome_in_words(outcome, power))],
        "variable_cost": power.variable_cost,
        "pool": power.variable_pool and power.variable_pool.label,
        "ways": [{"choice": way, "targets": power.takes_targets(way)} for way in power.choices or [""]],
    }


def described_for_staff(power: Power, rules: HouseRules) -> dict[str, object]:
    """With what a narrator is asked. A ritual's difficulty is picked once it has been cast."""
    tested = power.category is not None and not power.contested and not casting_minutes(power, rules)
    facts = {
        "Lasts": duration_in_words(power.duration),
        "In frenzy": "yes" if power.usable_in_frenzy else "no",
        "Uses a night": "" if power.uses_a_night is None else str(power.uses_a_night),
        "Keywords": ", ".join(power.keywords),
        "Dice": power.dice_pool,
        "Dice difficulty": power.difficulty,
    }
    return described(power, rules) | {
        "contested": power.contested,
        "many_targets": power.many_targets,
        "static": tested,
        "test_optional": power.test_optional,
        "counts_successes": power.counts_successes,
        "facts": {label: fact for label, fact in facts.items() if fact},
    }


def progress(casting: Casting) -> Shown:
    return {
        "id": casting.id,
        "name": casting.use.name,
        "ready": casting.is_ready,
        "ready_at": casting.ready_at,
        "ready_round": casting.fight and casting.round + casting.turns_left + 1,
    }
