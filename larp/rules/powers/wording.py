"""Powers and what they do, in words."""

from collections.abc import Mapping
from functools import cache

from larp.rules.characters.traits import tallied
from larp.rules.core.words import count, listed
from larp.rules.model.effects import Modifiers
from larp.rules.model.items import Category
from larp.rules.rulebook.dice import Method
from larp.rules.rulebook.house import HouseRules, shipped_rules
from larp.rules.rulebook.outcomes import Duration, Outcome, Scale
from larp.rules.rulebook.powers import PaidFor, Pool, Power

_DURATIONS = {
    Duration.INSTANT: "at once",
    Duration.TURN: "a turn",
    Duration.SCENE: "the scene",
    Duration.HOUR: "an hour",
    Duration.NIGHT: "the night",
    Duration.PERMANENT: "until ended",
    Duration.VARIES: "the scene, unless said",
}
_PER = {
    Scale.USE: "",
    Scale.SUCCESS: "per success",
    Scale.BLOOD: "per blood",
    Scale.EXTRA: "and again per extra",
}
_PAID_FOR = {PaidFor.USE: "", PaidFor.TARGET: " each", PaidFor.SUPERNATURAL: " on the supernatural"}
_UNITS = (("year", 525_600), ("month", 43_200), ("week", 10_080), ("day", 1_440), ("hour", 60))


def price_in_words(cost: Mapping[Pool, int]) -> str:
    """Such as "1 blood and 2 Mental traits". Empty if it is free."""
    return listed(
        count(amount, f"{pool.label} trait") if pool.category else f"{amount} {pool.label}"
        for pool, amount in cost.items()
        if amount
    )


def cost_in_words(blood: int, willpower: int) -> str:
    return price_in_words({Pool.BLOOD: blood, Pool.WILLPOWER: willpower})


def least_cost_in_words(power: Power) -> str:
    return price_in_words({pool: power.least(pool) for pool in Pool}) + _PAID_FOR[power.traits_paid_for]


def speaks_of_dice(rules: HouseRules) -> bool:
    return rules.tasks.method is not Method.THROWS


def effect_in_words(power: Power, rules: HouseRules) -> str:
    if speaks_of_dice(rules):
        return power.tabletop or power.effect
    return _in_traits().get(power.effect, power.effect)


@cache
def _in_traits() -> dict[str, str]:
    """A chronicle of the first release still holds the tabletop wording as each power's `effect`."""
    return {power.tabletop: power.effect for power in shipped_rules().powers if power.tabletop}


def time_in_words(minutes: int) -> str:
    """`time_in_words(120)` is "2 hours"."""
    unit, length = next((pair for pair in _UNITS if minutes % pair[1] == 0), ("minute", 1))
    return count(minutes // length, unit)


def challenge_in_words(power: Power) -> str:
    if power.category is None:
        return ""
    kind = "" if power.contested else "static if risked" if power.test_optional else "static"
    theirs = (power.against or power.category).label
    if power.static_at or power.static_at_target:
        kind += f" at {power.static_at or f'their {theirs}'}"
    crossed = f" against {theirs}" if power.against and power.contested else ""
    return ", ".join(filter(None, (power.category.label + crossed, power.retest, kind)))


def duration_in_words(duration: Duration) -> str:
    return _DURATIONS[duration]


def modifiers_in_words(modifiers: Modifiers) -> list[str]:
    m = modifiers
    traits = ", ".join(f"{one.label} {_signed(m.traits(one))}" for one in Category if m.traits(one))
    changes = ", ".join(filter(None, (f"+{m.more_damage}" if m.more_damage else "", m.harm)))
    phrases = (
        traits and traits + (f" with {listed(m.only_with, 'or')}" if m.only_with else ""),
        m.zeroes and f"{m.zeroes.label} is 0",
        m.retest and f"a {m.retest.label} discipline retest",
        listed(tallied(m.adjectives)),
        m.negative_traits and f"negative {listed(tallied(m.negative_traits))}",
        m.extra_trait_lost and f"a foe who loses a Physical throw loses {m.extra_trait_lost} more",
        changes and f"{listed(m.blows)} damage {changes}",
        m.intangible and "no physical attack made or suffered",
        m.stops_stake and "stops a stake",
        m.earlier and "one tick earlier",
        m.extra_actions and count(m.extra_actions, "extra action"),
        m.hidden and "hidden",
        m.veil and "Auspex may see through it",
        m.disguise and "seen under another name",
        m.self_control and f"Self-Control {_signed(m.self_control)}",
        m.frenzy_difficulty and f"frenzy difficulty {_signed(m.frenzy_difficulty)}",
        m.fear_difficulty and f"fear difficulty {_signed(m.fear_difficulty)}",
        m.no_willpower and "no Willpower spent or regained",
        m.generations and f"{count(m.generations, 'generation')} lower",
        m.lends and f"can use {m.lends}",
    )
    return [phrase for phrase in phrases if isinstance(phrase, str) and phrase]


def outcome_in_words(outcome: Outcome, power: Power) -> str:
    """Such as "Target, per success: 1 lethal". Empty for one that only leaves a note."""
    o = outcome
    frenzy = f"{o.frenzy} test at difficulty {o.frenzy_test}" if o.frenzy_test else f"{o.frenzy} frenzy"
    phrases = (
        o.damage and f"{o.damage} {o.harm}",
        o.each_turn and f"{o.each_turn} {o.harm} in each later turn{' paid for' * bool(power.further)}",
        o.heals and f"heals {count(o.heals, 'wound')}",
        o.takes_traits and f"loses {count(o.takes_traits, 'Physical trait')}",
        o.loses_action and "loses an action",
        o.kills_the_living and "the living die",
        o.burns_blood and f"loses {o.burns_blood} blood",
        o.steals_blood and f"{o.steals_blood} blood passes to the user",
        "takes the user's frenzy" if o.passes_frenzy else o.frenzy and frenzy,
        o.calms and "frenzy ends",
        o.quickens and "Celerity is active this round",
        o.helper and f"one {o.helper} as a helper",
        o.helper_health and f"{o.helper_health} health",
        *(modifiers_in_words(o.modifiers) if o.modifiers else ()),
        o.uses and count(o.uses, "use"),
    )
    said = "; ".join(phrase for phrase in phrases if isinstance(phrase, str) and phrase)
    if not said and not o.minutes:
        return ""
    who = ", ".join(filter(None, (o.choice, o.to, _PER[o.per])))
    lasting = f" ({_lasting(o, power)})" if o.modifiers or o.helper or o.minutes else ""
    return f"{who[0].upper()}{who[1:]}: {said or 'a note'}{lasting}"


def _lasting(outcome: Outcome, power: Power) -> str:
    if not outcome.minutes:
        duration = outcome.lasts or power.duration
        return _DURATIONS[Duration.SCENE if duration in (Duration.INSTANT, Duration.VARIES) else duration]
    first, most = outcome.minutes[0], len(outcome.minutes)
    if most == 1:
        return time_in_words(first)
    if outcome.minutes == tuple(range(first, first * most + 1, first)):
        return f"{time_in_words(first)} a success, up to {most}"
    return f"{listed(map(time_in_words, outcome.minutes), 'or')}, by successes"


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")
