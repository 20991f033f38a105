"""A power and a casting, as every screen that lists one is sent it."""

from larp.play.view import Shown
from larp.rules.characters.power_uses import Casting
from larp.rules.core.words import count, listed
from larp.rules.powers.casting import casting_minutes
from larp.rules.powers.wording import (
    challenge_in_words,
    duration_in_words,
    effect_in_words,
    least_cost_in_words,
    outcome_in_words,
    speaks_of_dice,
    time_in_words,
)
from larp.rules.rulebook.house import HouseRules
from larp.rules.rulebook.powers import Power


def described(power: Power, rules: HouseRules) -> dict[str, object]:
    minutes = casting_minutes(power, rules)
    cost, pool = least_cost_in_words(power), power.variable_pool
    paid_in = pool and pool.label + " traits" * bool(pool.category)
    if pool:
        cost = f"{cost}, or more" if cost else f"May cost {paid_in}"
    takes = f"Cast {time_in_words(minutes)}" if minutes else count(power.turns, "turn") if power.turns else ""
    return {
        "key": power.key,
        "name": power.name,
        "group": f"{power.discipline} rituals" if power.ritual else power.path or power.discipline,
        "discipline": power.discipline,
        "level": power.level,
        "terms": " · ".join(
            filter(
                None, (cost or ("Always on" if power.passive else "Free"), takes, challenge_in_words(power))
            )
        ),
        "effect": effect_in_words(power, rules),
        "passive": power.passive,
        "does": [said for outcome in power.outcomes if (said := outcome_in_words(outcome, power))],
        "variable_cost": power.variable_cost,
        "pool": paid_in,
        "extra_label": f"Extra {paid_in}" + f", {power.extra_costs} at a time" * (power.extra_costs > 1),
        "most_extra": power.most_extra,
        "ways": [{"choice": way, "targets": power.takes_targets(way)} for way in power.choices or [""]],
    }


def described_for_staff(power: Power, rules: HouseRules) -> dict[str, object]:
    """With what a narrator is asked. A ritual's difficulty is picked once it has been cast."""
    tested = power.category is not None and not power.contested and not casting_minutes(power, rules)
    rolls = speaks_of_dice(rules)
    facts = {
        "Also called": ", ".join(power.other_names),
        "Lasts": "until fired"
        if power.until_fired
        else ""
        if power.passive
        else duration_in_words(power.duration),
        "Only on": listed(power.only_on, "or"),
        "In frenzy": "" if power.passive else "yes" if power.usable_in_frenzy else "no",
        "Uses a night": "" if power.uses_a_night is None else str(power.uses_a_night),
        "Keywords": ", ".join(power.keywords),
        "Dice": power.dice_pool if rolls else "",
        "Dice difficulty": power.difficulty if rolls else "",
    }
    return described(power, rules) | {
        "contested": power.contested,
        "many_targets": power.many_targets,
        "static": tested and not (power.static_at or power.static_at_target),
        "static_at_target": power.static_at_target,
        "other_names": power.other_names,
        "words": power.words,
        "disguises": power.disguises,
        "reads_at_once": bool(power.reveals) and not (power.category or power.turns or power.ritual),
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
