"""What is on sale to a character, and which of those things a name means."""

from collections.abc import Iterable
from dataclasses import replace

from larp.rules.core.refusal import Refusal
from larp.rules.core.staff_text import public
from larp.rules.experience.entries import shown_as
from larp.rules.experience.sorcery import (
    among,
    first_paths,
    listed_paths,
    paths_held,
    ritual_called,
    same,
)
from larp.rules.experience.wares import Goods, Ware, table_of
from larp.rules.model.items import Category
from larp.rules.model.sheet import Sheet, Virtue, match_key, rating_in, same_skill, skill_name
from larp.rules.rulebook.experience import GENERATION
from larp.rules.rulebook.house import HouseRules


def goods_called(
    ware: Ware, written: str, path: str, sheet: Sheet, rules: HouseRules, word: str = "", level: int = 0
) -> Goods:
    """Staff-only text is left out of the name, so that no price gives away a rating hidden on the sheet."""
    name, word = public(written), public(word)
    if ware in (Ware.WILLPOWER, Ware.HUMANITY):
        return Goods(ware, ware.value)
    if not name:
        raise Refusal("no_name", f"Say which {ware.noun} to buy.")
    match ware:
        case Ware.TRAIT:
            goods = _one_of_three(ware, name, sheet)
            return replace(goods, word=_spelt(word, adjectives(rules, Category(goods.name))))
        case Ware.VIRTUE:
            return _one_of_three(ware, name, sheet)
        case Ware.ABILITY | Ware.SPECIALITY:
            known = (other for other in _names(Ware.ABILITY, sheet, rules) if same_skill(other, name))
            return Goods(ware, next(known, skill_name(name)), word=word if ware is Ware.SPECIALITY else "")
        case Ware.MERIT:
            return Goods(ware, _spelt(name, map(public, sheet.merits)), level=level)
        case Ware.FLAW | Ware.NEGATIVE_TRAIT | Ware.SKIPPED_LEVEL:
            return _removal(ware, name, word, level, sheet)
        case Ware.RITUAL if level and _is_unlisted_ritual(name, rules):
            return Goods(ware, among(sheet.rituals, name) or name, level=level)
        case Ware.RITUAL:
            return Goods(ware, among(sheet.rituals, name) or ritual_called(name, rules).name)
        case Ware.DISCIPLINE if not among((*listed_paths(rules), *sheet.paths), name):
            return _discipline(_spelt(name, _names(ware, sheet, rules)), public(path), sheet, rules)
        case Ware.DISCIPLINE | Ware.PATH:
            return Goods(Ware.PATH, _path(name, sheet, rules))
    goods = Goods(ware, _spelt(name, _names(ware, sheet, rules)))
    if ware is Ware.ATTRIBUTE and not goods.rating(sheet):
        raise Refusal("not_found", f"The sheet has no Attribute called {name}.")
    return goods


def adjectives(rules: HouseRules, category: Category, *, negative: bool = False) -> list[str]:
    """The book's words. Under a book that has none, traits go unnamed."""
    lists = (one for one in rules.trait_lists if (one.category, one.negative) == (category, negative))
    return sorted({public(word) for one in lists for word in one.words} - {""})


def listed_disciplines(rules: HouseRules) -> set[str]:
    of_clans = {name for names in rules.experience.clans.values() for name in names}
    return of_clans | {power.discipline for power in rules.powers}


def _is_unlisted_ritual(name: str, rules: HouseRules) -> bool:
    rituals = (power.name for power in rules.powers if power.ritual)
    return rules.experience.unlisted_rituals and not among(rituals, name)


def _removals(ware: Ware, sheet: Sheet) -> list[Goods]:
    if ware is Ware.FLAW:
        found = [Goods(ware, public(name), level=rating_in(sheet.flaw_points, name)) for name in sheet.flaws]
    elif ware is Ware.NEGATIVE_TRAIT:
        words = sheet.negative_traits
        found = [Goods(ware, public(name), word=one.value) for one in Category for name in words.of(one)]
    else:
        held = (*sheet.disciplines, *sheet.paths)
        gaps = ((name, levels) for name, levels in sheet.skipped_levels.items() if shown_as(held, name))
        found = [Goods(ware, public(name), level=level) for name, levels in gaps for level in levels]
    return [goods for goods in found if goods.name]


def _removal(ware: Ware, name: str, word: str, level: int, sheet: Sheet) -> Goods:
    """The sheet's points for a flaw stand. The buyer gives them only where it has none."""
    for goods in _removals(ware, sheet):
        fits = word.lower() in ("", goods.word) and (
            ware is not Ware.SKIPPED_LEVEL or level in (0, goods.level)
        )
        if fits and match_key(goods.name) == match_key(name):
            return replace(goods, level=goods.level or level) if ware is Ware.FLAW else goods
    raise Refusal("not_found", f"The sheet has no {ware.noun} called {name}.")


def _one_of_three(ware: Ware, name: str, sheet: Sheet) -> Goods:
    for field in Category if ware is Ware.TRAIT else Virtue:
        goods = Goods(ware, field.value)
        if same(name.replace("_", " "), field.replace("_", " ")) or same(name, goods.label(sheet)):
            return goods
    raise Refusal("not_found", f"There is no {ware} called {name}.")


def _spelt(name: str, known: Iterable[str]) -> str:
    return next((other for other in known if match_key(other) == match_key(name)), skill_name(name))


def _path(name: str, sheet: Sheet, rules: HouseRules) -> str:
    known = listed_paths(rules)
    misfiled = (other for other in sheet.disciplines if among(known, other))
    if found := among((*sheet.paths, *misfiled, *known), name):
        return found
    raise Refusal("not_found", f"The rules have no path called {name}.")


def _discipline(name: str, path: str, sheet: Sheet, rules: HouseRules) -> Goods:
    """Only someone new to a sorcery chooses its first path, and a mastered one rises no further."""
    choices = first_paths(name, rules)
    if held := paths_held(sheet, name, rules):
        first, rating = next(iter(held.items()))
        return Goods(Ware.DISCIPLINE, name, first if rating < rules.experience.most_path else "")
    if path and choices:
        return Goods(Ware.DISCIPLINE, name, _path(path, sheet, rules))
    return Goods(Ware.DISCIPLINE, name, next(iter(choices), ""))


def on_sale(ware: Ware, sheet: Sheet, rules: HouseRules) -> list[Goods]:
    """What a menu lists, with what is already held first. Other names can still be typed."""
    if ware.is_removal:
        return list(dict.fromkeys(_removals(ware, sheet)))
    found = []
    for name in _names(ware, sheet, rules):
        is_new = ware is Ware.DISCIPLINE and not sheet.discipline(name)
        choices = first_paths(name, rules) if is_new else []
        found += [goods_called(ware, name, path, sheet, rules) for path in choices or [""]]
    return list(dict.fromkeys(found))


def _names(ware: Ware, sheet: Sheet, rules: HouseRules) -> list[str]:
    held = [public(name) for name in table_of(sheet, ware)]
    others: Iterable[str] = ()
    match ware:
        case Ware.TRAIT:
            return list(map(str, Category))
        case Ware.VIRTUE:
            return list(map(str, Virtue))
        case Ware.WILLPOWER | Ware.HUMANITY:
            return [ware.value]
        case Ware.ABILITY:
            others = (*rules.skills, rules.defense_skill)
        case Ware.SPECIALITY:
            abilities = (public(name) for name, rating in sheet.abilities.items() if rating)
            others = (name for name in abilities if not Goods(ware, name).rating(sheet))
        case Ware.BACKGROUND:
            names = (*held, *sorted(map(public, rules.experience.backgrounds)))
            return [name for name in names if name and not same(name, GENERATION)]
        case Ware.INFLUENCE:
            others = rules.experience.influences
        case Ware.DISCIPLINE:
            others = listed_disciplines(rules)
        case Ware.PATH:
            others = (path for path, owner in listed_paths(rules).items() if sheet.discipline(owner))
        case Ware.RITUAL:
            rituals = (power for power in rules.powers if power.ritual and sheet.discipline(power.discipline))
            others = (ritual.name for ritual in rituals if not among(sheet.rituals, ritual.name))
    return [name for name in (*held, *sorted(map(public, others))) if name]
