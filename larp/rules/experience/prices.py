"""What the next dot of something costs a character, and how far it may rise."""

from decimal import Decimal

from larp.rules.core.staff_text import public
from larp.rules.core.words import folded
from larp.rules.experience.sorcery import among, discipline_of, ritual_called
from larp.rules.experience.wares import Goods, Ware
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.experience import Price, PriceList
from larp.rules.rulebook.generation import limits_of
from larp.rules.rulebook.house import HouseRules

_NOT_PART_OF_A_CLANS_NAME = frozenset({"antitribu", "clan", "the"})


def price_of(goods: Goods, sheet: Sheet, rules: HouseRules) -> Decimal | None:
    """None if it is not for sale."""
    prices = rules.experience.prices
    if prices and goods.ware in (Ware.MERIT, Ware.FLAW):
        each: Decimal | None = getattr(prices, goods.ware)
        return None if each is None else each * goods.level
    price = _row(goods, sheet, rules, prices) if prices else None
    if price is None:
        return None
    if goods.ware is Ware.RITUAL:
        return price.of(goods.level or max(1, ritual_called(goods.name, rules).level))
    return price.of(goods.level or max(1, goods.rating(sheet) + 1))


def _row(goods: Goods, sheet: Sheet, rules: HouseRules, prices: PriceList) -> Price | None:
    if goods.ware is Ware.INFLUENCE:
        return prices.background
    if goods.ware is Ware.SKIPPED_LEVEL:
        is_path = discipline_of(goods.name, sheet, rules)
        return _row(Goods(Ware.PATH if is_path else Ware.DISCIPLINE, goods.name), sheet, rules, prices)
    if goods.ware is Ware.PATH and prices.other_path:
        in_clan = among(clan_disciplines(sheet, rules) or (), discipline_of(goods.name, sheet, rules) or "")
        return prices.path if in_clan else prices.other_path
    if goods.ware is not Ware.DISCIPLINE:
        price: Price | None = getattr(prices, goods.ware)
        return price
    own = clan_disciplines(sheet, rules)
    if own == ():
        return prices.caitiff_discipline
    return prices.clan_discipline if among(own or (), goods.name) else prices.other_discipline


def clan_disciplines(sheet: Sheet, rules: HouseRules) -> tuple[str, ...] | None:
    """None for a clan that isn't listed. A clan that only staff know of must not show in a price."""
    wanted = _clan_key(sheet.clan)
    clans = rules.experience.clans
    exact = (own for clan, own in clans.items() if folded(clan) == folded(public(sheet.clan)))
    alike = (own for clan, own in clans.items() if _clan_key(clan) == wanted)
    return next(exact, next(alike, None))


def _clan_key(clan: str) -> list[str]:
    """A Brujah antitribu is a Brujah, and a Follower of Set is one of the Followers."""
    words = folded(public(clan)).split()
    return [word.removesuffix("s") for word in words if word not in _NOT_PART_OF_A_CLANS_NAME]


def ceiling_of(ware: Ware, sheet: Sheet, rules: HouseRules) -> int:
    limits, experience = limits_of(sheet, rules), rules.experience
    ceilings = {
        Ware.TRAIT: limits.traits,
        Ware.PATH: experience.most_path,
        Ware.WILLPOWER: limits.most_willpower or experience.most_mortal_willpower,
        Ware.VIRTUE: experience.most_virtue,
        Ware.HUMANITY: experience.most_humanity or rules.feeding.humanity_scale,
    }
    return ceilings.get(ware, limits.most_dots)
