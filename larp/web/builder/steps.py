"""The builder's steps, as data for `static/js/builder/`, which holds no rule."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from larp.rules.core.points import figure
from larp.rules.core.staff_text import public
from larp.rules.core.words import count, listed
from larp.rules.experience.creation.budget import budget_of
from larp.rules.experience.creation.choices import (
    MOST_LETTERS,
    MOST_STORY,
    MOST_TIMES,
    starting_humanity,
    starting_willpower,
)
from larp.rules.experience.creation.spelling import hints, known_words
from larp.rules.experience.prices import clan_disciplines, price_of
from larp.rules.experience.sorcery import among, first_paths
from larp.rules.experience.wares import Goods, Ware
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, Virtue
from larp.rules.rulebook.house import HouseRules


@dataclass(frozen=True)
class Control:
    kind: str
    """`text`, `story`, `choice`, `words` (each is picked some number of times) or `number`."""
    field: str
    label: str
    key: str | None = None
    """Within the field, if that is a table."""
    words: Sequence[str] = ()
    other: str = ""
    """The label of the box for a word that isn't offered."""
    start: int = 0
    most: int = MOST_TIMES


@dataclass(frozen=True)
class Step:
    title: str
    advice: str
    controls: list[Control]
    allowances: Sequence[str] = ()


def guide(sheet: Sheet, rules: HouseRules) -> dict[str, object]:
    known, budget = known_words(rules), budget_of(sheet, rules)
    steps = [
        _who(known),
        *_traits(known, rules),
        _abilities(sheet, known, rules),
        _powers(sheet, known, rules),
    ]
    steps += [_backgrounds(sheet, known, rules), _virtues(sheet, rules), _free_points(sheet, known, rules)]
    return {
        "steps": steps,
        "allowances": budget.allowances,
        "free_left": figure(budget.free_left),
        "overspent": budget.free_left < 0,
        "bought": [{"label": label, "price": figure(price)} for label, price in budget.bought],
        "unspent": budget.unspent,
        "faults": budget.faults,
        "hints": hints(sheet, rules),
    }


def _text(field: str, label: str, words: Sequence[str] = (), key: str | None = None) -> Control:
    return Control("text", field, label, key, words, most=MOST_LETTERS)


def _who(known: dict[str, list[str]]) -> Step:
    controls = [
        _text("name", "Your character's name"),
        _text("pronouns", "Their pronouns"),
        _text("player", "Your own name"),
        _text("clan", "Clan", known["clan"]),
        _text("nature", "Nature: who they really are"),
        _text("demeanor", "Demeanor: who they seem to be"),
        Control("story", "biography", "Their story, in a few lines", most=MOST_STORY),
    ]
    return Step(
        "Who they are", "Only the two names are needed. What you pick is kept on this device.", controls
    )


def _traits(known: dict[str, list[str]], rules: HouseRules) -> list[Step]:
    shares = listed(map(str, sorted(rules.creation.traits, reverse=True)))
    advice = f"Physical, Social and Mental get {shares} traits, in any order."
    if not any(known[one] for one in Category):
        controls = [Control("number", one, one.label, key="") for one in Category]
        return [Step("Traits", advice, controls, list(Category))]
    return [
        Step(
            f"{one.label} traits",
            f"{advice} A word may be taken more than once.",
            [Control("words", one, "", words=known[one], other="Another word")],
            list(Category),
        )
        for one in Category
    ]


def _abilities(sheet: Sheet, known: dict[str, list[str]], rules: HouseRules) -> Step:
    controls = [Control("words", "abilities", "", words=known["abilities"], other="Another ability")]
    if price := price_of(Goods(Ware.SPECIALITY, ""), sheet, rules):
        cost = f"{figure(price)} of your free points"
        controls += [
            _text("specialities", f"A speciality in {name}, for {cost}", key=name) for name in sheet.abilities
        ]
    advice = f"Share out {count(rules.creation.abilities, 'level')}. Tap a word again to raise it."
    return Step("Abilities", advice, controls, ["abilities"])


def _powers(sheet: Sheet, known: dict[str, list[str]], rules: HouseRules) -> Step:
    creation, own = (
        rules.creation,
        [name for name in map(public, clan_disciplines(sheet, rules) or ()) if name],
    )
    others = [name for name in known["disciplines"] if not among(own, name)]
    rest = Control("words", "disciplines", "", words=others, other="Another Discipline")
    clans = Control("words", "disciplines", sheet.clan, words=own)
    controls = [clans, replace(rest, label="Out of clan, for free points")] if own else [rest]
    for name in sheet.disciplines:
        if len(paths := [path for path in map(public, first_paths(name, rules)) if path]) > 1:
            controls.append(Control("choice", "first_paths", f"The first path of {name}", name, paths))
    whose = "your clan's Disciplines" if own else "any Discipline"
    advice = f"Take {count(creation.powers, 'level')} of {whose}, none past level {creation.basic_level}."
    return Step(
        "Disciplines",
        advice + ("" if sheet.clan else " Pick a clan first, in step 1."),
        controls,
        ["disciplines"],
    )


def _backgrounds(sheet: Sheet, known: dict[str, list[str]], rules: HouseRules) -> Step:
    controls = [
        Control("words", "backgrounds", "", words=known["backgrounds"], other="Another background"),
        Control("words", "influences", "Influences", words=known["influences"], other="Another influence"),
    ]
    advice = (
        f"Share out {count(rules.creation.backgrounds, 'level')} among backgrounds and influences."
        " Each level of Generation lowers your generation by 1, which makes you stronger."
        f" Yours is now {sheet.generation}."
    )
    return Step("Backgrounds", advice, controls, ["backgrounds"])


def _virtues(sheet: Sheet, rules: HouseRules) -> Step:
    most = rules.experience.most_virtue - 1
    controls = [Control("number", "added", sheet.virtue_name(one), one, start=1, most=most) for one in Virtue]
    advice = (
        f"Each starts at 1. Share out {rules.creation.virtues} more."
        f" The first two set your Humanity, which is now {sheet.humanity}."
    )
    return Step("Virtues", advice, controls, ["virtues"])


def _free_points(sheet: Sheet, known: dict[str, list[str]], rules: HouseRules) -> Step:
    creation, most = rules.creation, rules.experience.most_merit_points
    controls = [
        Control("number", "added", "Willpower", "willpower", start=starting_willpower(sheet, rules)),
        Control("number", "added", "Humanity", "humanity", start=starting_humanity(sheet, rules)),
        Control("words", "merits", "Merits", other="A merit", most=most),
        Control("words", "flaws", "Flaws", other="A flaw", most=most),
    ]
    advice = (
        f"Spend your free points here or in any earlier step. You start with {figure(creation.free_points)}."
    )
    if creation.negative_traits:
        advice += f" Each negative trait gives 1 more, up to {creation.negative_traits}."
        controls += [
            Control(
                "words",
                field,
                f"Negative {one.label} traits",
                words=known[field],
                other=f"A negative {one.label} trait",
            )
            for one in Category
            if (field := f"negative_{one}")
        ]
    advice += (
        f" Flaws give up to {creation.flaw_points} more." if creation.flaw_points else " Flaws give none."
    )
    advice += " To set a merit's or flaw's points, add it and tap it again."
    return Step("Free points", advice, controls)
