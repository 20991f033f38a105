"""An item's figures as people write them beside its name: "+3, 2 Lethal, Clumsy"."""

import re
from dataclasses import replace
from typing import Any, NamedTuple

from larp.rules.core.staff_text import public
from larp.rules.model.items import Category, Harm, Item
from larp.rules.model.sheet import ATHLETICS, BRAWL, FIREARMS

MELEE = "Melee"
MOST_NEGATIVES = 12

_N = r"(?<![\d.])(\d{1,3})(?!\.?\d)"
_HARM = r"(bash(?:ing)?|lethal|leth|agg(?:r|ro|ravated)?)\b"
_LEVELS = r"(?:health |wound )?(?:levels?|wounds?|points?)"
# Each is taken out of the note as it is found, in this order.
_FIGURES = {
    name: re.compile(pattern, re.IGNORECASE)
    for name, pattern in {
        "armour": rf"\+?{_N} (?:{_LEVELS} of )?armou?r(?: levels?)?"
        rf"|(?:armou?r(?: levels?)?|absorbs)[ :=]+{_N}"
        rf"|\+?{_N} (?:extra )?(?:health|healthy|bruised) levels?(?! of)",
        "damage": rf"(?:(?:damage|dmg)[ :=]*)?(?<!\+){_N} ?(?:{_LEVELS} (?:of )?)?"
        rf"(?={_HARM}|(?-i:[BLA])\b|damage\b(?![ :=]*\d)|dmg\b(?![ :=]*\d))"
        rf"|(?:damage|dmg)[ :=]*{_N}|(?<=[,;/] )\+{_N} (?={_HARM}|damage)",
        "harm": rf"\b{_HARM}(?: damage| dmg)?|(?<=\0)((?-i:[BLA]))\b",
        "traits": rf"(?:bonus(?: traits?)?|traits)[ :=]*\+?{_N}"
        rf"|(?<!\w)\+ ?{_N}(?: ?(?:bonus )?traits?| bonus)?"
        rf"|{_N} ?(?:bonus traits?|bonus|traits?)\b|^{_N}(?=[,;/] ?\0)",
        "skill": r"\b(melee|firearms|athletics|brawl)\b",
        "wooden": r"(?<!no )\b(stak(?:ing|es?)|wooden)\b",
        "pocket": r"(?:conceal\w*[ :=]*)?\b(pocket)\b",
        "fast": r"\b(fast)\b",
    }.items()
}
_DRAWBACKS = (
    "awkward|bulky|clumsy|cumbersome|fragile|heavy|hot|inaccurate|loud|noisy|obvious|short|slow"
    "|unreliable|unwieldy"
)
# "Heavy" is a trait in "Heavy Slow Spray", but not in "a heavy one".
_NEXT = rf"and|{_DRAWBACKS}|spray|speed|automatic|fully|high.calib\w+|two.handed|conceal\w*"
_NEGATIVE = re.compile(rf"(?i)\b({_DRAWBACKS})\b(?: ?[x×] ?(\d))?(?=\s*(?:$|[\0,;/&.()]|(?:{_NEXT})\b))")
_SAID_TO_BE_NEGATIVE = re.compile(
    r"(?i)\bneg(?:ative)?s?\b\.?(?: traits?)?[ :=]*(?:none|(\w+)(?: ?[x×] ?(\d))?)"
)
_SPELT_OUT = re.compile(rf"(?ai)\b(one|two|three|four|five)(?= (?:{_LEVELS}|{_HARM}|bonus|traits?|damage)\b)")
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5"}
_THROWN_OR_DRAWN = re.compile(r"(?<!cross)bow\b|\bthrow(n|ing)|shuriken|molotov|grenade|sling|javelin", re.I)
_FIRED = re.compile(
    r"(?i)gun\b|pistol(?! ?whip)|revolver|rifle|carbine|musket|crossbow|flame ?thrower|taser|magnum|derringer"
    r"|\b(?:smg|uzi|glock|beretta|colt|ruger|walther|luger|sig|mossberg|remington|winchester|desert eagle"
    r"|ak-?\d*|m-?1\d|mp-?\d|mac-?10|\d+ ?mm|\d+ gauge)\b|(?<!\w)\.\d\d"
)
_SWUNG = re.compile(
    r"(?i)sword|knife|knives|blade|dagger|\baxe?\b|katana|machete|rapier|sab(?:er|re)|spear|\bstakes?\b|club"
    r"|\bbat\b|baton|hammer|mace|whip|knuckles|staff|bottle|\bcane\b|crowbar|nunchaku|scimitar"
)


class Noted(NamedTuple):
    item: Item
    skill_is_a_guess: bool = False

    @property
    def guess(self) -> str:
        return f"{self.item.name} is taken to be used with {self.item.skill}. That is a guess."


def ranged_skill(name: str) -> str:
    return ATHLETICS if _THROWN_OR_DRAWN.search(name) else FIREARMS


def with_note(item: Item, note: str) -> Noted:
    """The item, with whatever figures the note gives in place of its own. The rest joins its notes."""
    found, rest = _figures(public(note[:500]))
    name, changes = public(item.name) or item.name, dict[str, Any]()
    changes |= {field: int(found[field]) for field in ("armour", "damage", "traits") if field in found}
    changes |= {field: True for field in ("wooden", "pocket", "fast") if field in found}
    if "harm" in found:
        changes["harm"] = next(harm for harm in Harm if harm.startswith(found["harm"][0].lower()))
    is_fired = _FIRED.search(name) or _THROWN_OR_DRAWN.search(name)
    is_armed = changes.get("damage") or (changes.get("traits") and "armour" not in found and (
        "harm" in found or "skill" in found or is_fired or _SWUNG.search(name)
    ))  # fmt: skip
    if not (is_armed or changes.get("armour") or (item.is_weapon and changes)):
        return Noted(_with_words(item, note))
    negatives, rest = _negatives(rest)
    if negatives or changes.keys() >= {"traits", "damage"}:
        changes["negative_traits"] = negatives or item.negative_traits
    guess = bool(is_armed) and not item.is_weapon and "skill" not in found
    if is_armed:
        is_ranged = is_fired or ("Loud" in negatives and not re.search("(?i)saw", name))
        inferred = ranged_skill(name) if is_ranged else BRAWL if "knuckle" in name.lower() else MELEE
        changes["skill"] = found.get("skill", "").capitalize() or item.skill or inferred
        changes.setdefault("damage", item.damage or 1)
        changes["wooden"] = changes.get("wooden") or item.wooden or bool(re.search(r"(?i)\bstakes?\b", name))
    elif changes.get("traits") and not item.is_weapon:
        changes["category"] = Category.PHYSICAL
    words = (part.strip(" .:()-") for part in re.split(r"(?i)[\0,;/]|\b(?:and|damage|dmg)\b", rest))
    left = note if public(note) != note else ", ".join(filter(None, words))
    return Noted(_with_words(replace(item, **changes), left), guess)


def _with_words(item: Item, words: str) -> Item:
    return replace(item, notes=words[:500].strip()) if words.strip() and not item.notes else item


def _figures(note: str) -> tuple[dict[str, str], str]:
    found, note = {}, _SPELT_OUT.sub(lambda word: _NUMBERS[word[1].lower()], note)
    for name, pattern in _FIGURES.items():
        if match := pattern.search(note):
            found[name] = next(filter(None, match.groups()))
            note = f"{note[: match.start()]}\0{note[match.end() :]}"
    return found, note


def _negatives(note: str) -> tuple[tuple[str, ...], str]:
    words: list[str] = []
    for pattern in (_SAID_TO_BE_NEGATIVE, _NEGATIVE):
        for word, times in pattern.findall(note):
            words += [word.capitalize()[:200]] * int(times or 1) * bool(word)
        note = pattern.sub("\0", note)
    return tuple(words[:MOST_NEGATIVES]), note


def note_for(item: Item) -> str:
    """As `with_note` reads it."""
    figures = [f"+{item.traits} {item.skill}", f"{item.damage} {item.harm.capitalize()}"] * item.is_weapon
    figures += [f"{item.armour} Armor Levels"] * bool(item.armour)
    qualities = ["Staking"] * item.wooden + ["Pocket"] * item.pocket + ["Fast"] * item.fast
    return ", ".join([*figures, *item.negative_traits, *qualities]) if figures else ""
