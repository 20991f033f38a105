"""A new sheet against the budget. An allowance covers the dearest dots it may, and free points the rest."""

from dataclasses import dataclass
from decimal import Decimal

from larp.rules.core.points import NOTHING, figure
from larp.rules.core.words import listed
from larp.rules.experience.creation.choices import starting_humanity, starting_willpower
from larp.rules.experience.prices import ceiling_of, clan_disciplines, price_of
from larp.rules.experience.sorcery import among
from larp.rules.experience.wares import Goods, Ware, table_of
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, Virtue
from larp.rules.rulebook.generation import flags
from larp.rules.rulebook.house import HouseRules

_NOT_FOR_SALE = Decimal("Infinity")


@dataclass(frozen=True)
class Allowance:
    label: str
    given: int
    left: int


@dataclass(frozen=True, kw_only=True)
class Budget:
    allowances: dict[str, Allowance]
    free_points: Decimal
    free_left: Decimal
    """Below 0 if it is overspent."""
    bought: list[tuple[str, Decimal]]
    """What free points pay for."""
    faults: list[str]
    """Why staff must overrule to approve it."""

    @property
    def unspent(self) -> list[str]:
        left = [f"{one.label} {one.left}" for one in self.allowances.values() if one.left]
        return left + [f"Free points {figure(self.free_left)}"] * (self.free_left > 0)


def budget_of(sheet: Sheet, rules: HouseRules) -> Budget:
    def price(dot: Goods) -> Decimal:
        found = price_of(dot, sheet, rules)
        return _NOT_FOR_SALE if found is None else found

    allowances, extras = {}, _never_given(sheet, rules)
    for key, (label, given, dots) in _allowances(sheet, rules).items():
        dots.sort(key=price, reverse=True)
        allowances[key] = Allowance(label, given, max(0, given - len(dots)))
        extras += dots[given:]
    bought = [(_label(dot, sheet), price(dot)) for dot in extras]
    for_sale = [(label, cost) for label, cost in bought if cost != _NOT_FOR_SALE]

    creation, negative = rules.creation, sum(len(sheet.negative_traits.of(one)) for one in Category)
    free = creation.free_points + min(negative, creation.negative_traits)
    free += min(sum(sheet.flaw_points.values()), creation.flaw_points)
    left = free - sum((cost for _, cost in for_sale), NOTHING)

    faults = [f"Free points are overspent by {figure(-left)}."] * (left < 0)
    if unsold := [label for label, cost in bought if cost == _NOT_FOR_SALE]:
        faults.append(f"Free points can't buy {listed(unsold)}.")
    if negative > creation.negative_traits:
        faults.append(f"There are {negative} negative traits, and {creation.negative_traits} is the most.")
    if sheet.humanity > (most := ceiling_of(Ware.HUMANITY, sheet, rules)):
        faults.append(f"Humanity {sheet.humanity} is over the limit of {most}.")
    most = ceiling_of(Ware.BACKGROUND, sheet, rules)
    ratings = (*sheet.backgrounds.items(), *sheet.influences.items())
    faults += [
        f"{name} {rating} is over the limit of {most} dots." for name, rating in ratings if rating > most
    ]
    return Budget(
        allowances=allowances,
        free_points=free,
        free_left=left,
        bought=for_sale,
        faults=faults + flags(sheet, rules),
    )


def _dots(ware: Ware, name: str, rating: int, after: int = 0) -> list[Goods]:
    return [Goods(ware, name, level=level) for level in range(after + 1, rating + 1)]


def _every_dot(sheet: Sheet, *wares: Ware) -> list[Goods]:
    return [
        dot for ware in wares for name, n in table_of(sheet, ware).items() for dot in _dots(ware, name, n)
    ]


def _is_given_power(dot: Goods, sheet: Sheet, rules: HouseRules) -> bool:
    """A clan with no Disciplines listed picks from any."""
    own = clan_disciplines(sheet, rules)
    return dot.level <= rules.creation.basic_level and (not own or bool(among(own, dot.name)))


def _allowances(sheet: Sheet, rules: HouseRules) -> dict[str, tuple[str, int, list[Goods]]]:
    """Each one's label and size, and the dots that it may cover."""
    creation = rules.creation
    ranked = sorted(Category, key=sheet.traits, reverse=True)
    shares = dict(zip(ranked, sorted(creation.traits, reverse=True), strict=True))
    powers = _every_dot(sheet, Ware.DISCIPLINE)
    virtues = [dot for one in Virtue for dot in _dots(Ware.VIRTUE, one, sheet.virtue(one), after=1)]
    return {
        **{
            one.value: (one.label, shares[one], _dots(Ware.TRAIT, one, sheet.traits(one))) for one in Category
        },
        "abilities": ("Abilities", creation.abilities, _every_dot(sheet, Ware.ABILITY)),
        "disciplines": (
            "Disciplines",
            creation.powers,
            [dot for dot in powers if _is_given_power(dot, sheet, rules)],
        ),
        "backgrounds": (
            "Backgrounds",
            creation.backgrounds,
            _every_dot(sheet, Ware.BACKGROUND, Ware.INFLUENCE),
        ),
        "virtues": ("Virtues", creation.virtues, virtues),
    }


def _never_given(sheet: Sheet, rules: HouseRules) -> list[Goods]:
    return [
        *(dot for dot in _every_dot(sheet, Ware.DISCIPLINE) if not _is_given_power(dot, sheet, rules)),
        *_dots(Ware.WILLPOWER, "willpower", sheet.willpower, after=starting_willpower(sheet, rules)),
        *_dots(Ware.HUMANITY, "humanity", sheet.humanity, after=starting_humanity(sheet, rules)),
        *(Goods(Ware.SPECIALITY, name, level=1) for name in sheet.specialities),
        *(Goods(Ware.MERIT, name, level=points) for name, points in sheet.merit_points.items()),
    ]


def _label(dot: Goods, sheet: Sheet) -> str:
    return dot.label(sheet) if dot.ware.is_entry else f"{dot.label(sheet)} {dot.level}"
