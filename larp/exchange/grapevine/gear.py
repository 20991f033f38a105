"""Item records as the armoury's items, and a character's Equipment as what they carry."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping

from larp.exchange.grapevine import ratings
from larp.exchange.grapevine.fitting import name_text, prose, rating
from larp.exchange.grapevine.folio import Folio, Trait, whole
from larp.exchange.grapevine.item_notes import MELEE, MOST_NEGATIVES, Noted, note_for, ranged_skill, with_note
from larp.rules.core.limits import ANY_LIST
from larp.rules.core.words import folded
from larp.rules.model.items import Category, Harm, Item
from larp.rules.model.sheet import Sheet

Armoury = Mapping[str, Item]
"""By folded name."""

# More of a thing than this, as of bullets, is carried as one item.
_MOST_COPIES = 5
# Grapevine's stock "Speed" is a smaller thing than the house's Fast.
_QUALITIES = {"wooden": "Staking", "fast": "Fast"}


def by_name(items: Iterable[Item]) -> dict[str, Item]:
    return {folded(item.name): item for item in items}


def belongings(sheet: Sheet) -> list[Item]:
    return sheet.belongings


def item_fields(folio: Folio) -> dict[str, object]:
    name, kind = name_text(folio.get("name")), f"{folio.get('type')} {folio.get('subtype')}".lower()
    harm = next((harm for harm in Harm if folio.get("damage").lower().startswith(harm[:3])), None)
    is_weapon = "weapon" in kind or (harm is not None and not re.search("ammun|add-on|armou?r|shield", kind))
    skill = ranged_skill(name) if "ranged" in kind else MELEE
    is_armour = re.match("(?i)armou?r", folio.get("damage")) or (harm is None and re.search("armou?r", kind))
    qualities = {folded(trait.name) for trait in folio.traits("Abilities")}
    bonus = rating(folio.get("bonus"))
    return {
        "name": name,
        "traits": bonus,
        "category": Category.PHYSICAL
        if bonus and re.search("armou?r|shield", kind) and not is_weapon
        else None,
        "skill": skill if is_weapon else "",
        "damage": rating(folio.get("amount")) if is_weapon else 0,
        "harm": harm or Harm.LETHAL,
        "pocket": folio.get("conceal").lower().startswith("pocket"),
        **{field: quality.lower() in qualities for field, quality in _QUALITIES.items()},
        "armour": rating(folio.get("amount")) if is_armour and not is_weapon else 0,
        "negative_traits": ratings.words(folio.traits("Negatives"))[:MOST_NEGATIVES],
        "notes": prose(folio.texts.get("powers", "")),
    }


def write_item(folio: Folio, item: Item) -> None:
    """Change only what reads otherwise, so that the rest goes back in Grapevine's own words."""
    was = item_fields(folio)
    subtype = "" if not item.is_weapon else "Weapon" if item.skill == "Melee" else "Ranged Weapon"
    written = {
        "name": {"name": item.name},
        "traits": {"bonus": str(item.traits)},
        "skill": {"subtype": subtype, "damage": item.harm.capitalize() * item.is_weapon},
        "harm": {"damage": item.harm.capitalize()},
        "damage": {"amount": str(item.damage)},
        "pocket": {"conceal": "Pocket" if item.pocket else "Jacket"},
    }
    if not item.is_weapon:
        written["armour"] = {"subtype": "Armor", "damage": "Armor Levels", "amount": str(item.armour)}
    for field, attributes in written.items():
        if was[field] != getattr(item, field):
            folio.attributes |= attributes
    for field, quality in _QUALITIES.items():
        if was[field] != getattr(item, field):
            others = [trait for trait in folio.traits("Abilities") if folded(trait.name) != quality.lower()]
            folio.set_traits("Abilities", others + [Trait(quality)] * getattr(item, field))
    if was["negative_traits"] != item.negative_traits:
        folio.set_traits("Negatives", ratings.with_words(folio.traits("Negatives"), item.negative_traits))
    if was["notes"] != item.notes:
        folio.texts["powers"] = item.notes


def _copies(trait: Trait) -> int:
    quantity = whole(trait.val)
    return quantity if 1 <= quantity <= _MOST_COPIES else 1


def item_of(trait: Trait, armoury: Armoury) -> Noted:
    """Most exchange files have no item records, and give an item's figures in its note, or after its name."""
    name = name_text(trait.name)
    item = armoury.get(folded(name)) or Item(name=name)
    in_name = None if trait.note else re.search(r"\((\+\d.*)\)$", name)
    return with_note(item, in_name[1] if in_name else trait.note) if trait.note or in_name else Noted(item)


def guesses(equipment: list[Trait], armoury: Armoury) -> tuple[str, ...]:
    noted = (item_of(trait, armoury) for trait in equipment)
    return tuple(one.guess for one in noted if one.skill_is_a_guess)


def carried(equipment: list[Trait], armoury: Armoury) -> tuple[Item, ...]:
    items: list[Item] = []
    for trait in equipment:
        items += [item_of(trait, armoury).item] * _copies(trait)
    return tuple(items[: ANY_LIST.most])


def equipment_for(items: list[Item], equipment: list[Trait]) -> list[Trait]:
    wanted = Counter(folded(item.name) for item in items)
    written = []
    for trait in equipment:
        name = folded(name_text(trait.name))
        if have := min(_copies(trait), wanted[name]):
            written.append(trait if have == _copies(trait) else Trait(trait.name, str(have), trait.note))
            wanted[name] -= have
    for item in items:
        if have := min(_MOST_COPIES, wanted[folded(item.name)]):
            written.append(Trait(item.name, str(have), note_for(item)))
            wanted[folded(item.name)] -= have
    return written


def less(items: tuple[Item, ...], *readied: Item | None) -> tuple[Item, ...]:
    """Equipment lists what is in hand along with the rest."""
    left = list(items)
    for held in filter(None, readied):
        if same := next((item for item in left if folded(item.name) == folded(held.name)), None):
            left.remove(same)
    return tuple(left)
