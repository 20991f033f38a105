"""What each kind of cell says of a character. Each reader gives the fields that its text settles."""

import re
import string
from collections import Counter
from typing import Any

from larp.exchange.grapevine.disciplines import Powers
from larp.exchange.grapevine.folio import Trait
from larp.exchange.grapevine.gear import by_name
from larp.exchange.intake.contents import quoted
from larp.exchange.intake.npcs import is_npc
from larp.exchange.intake.standing import DEAD, RETIRED, standing_of
from larp.exchange.rosters import lists
from larp.exchange.rosters.items import noted_item
from larp.exchange.rosters.lists import Rated
from larp.exchange.rosters.numbers import BadCell, flag, is_nothing, points, whole_number, yes_or_no
from larp.rules.core.words import folded
from larp.rules.model.items import Category
from larp.rules.model.sheet import DEFENSE, Kind, skill_name
from larp.rules.rulebook.house import HouseRules

Said = dict[str, Any]

_LONGEST_SHORT_FORM = 5
_KINDS = {
    Kind.GHOUL: r"ghouls?|ghouled|revenant|g|ghul|goule",
    Kind.MORTAL: r"mortals?|humans?|kine|m|h|mensch",
    Kind.VAMPIRE: r"vamp\w*|kindred|cainite|v|fledgling|neonate|ancilla|elder|caitiff|thin.?blood\w*",
}
_CREATURES = re.compile(
    r"(?i)\b(were\w+|garou|lupine|fera|mage|changeling|fae|wraith|ghost|mummy|kuei.?jin|hunter|demon|various)\b"
)
_PLAYED = re.compile(r"(?i)\b(n?pc|non.?player( character)?|player( character)?)\b")
_ADJECTIVES = re.compile(r"(?>\s*+[A-Z][a-z-]++(?: ?[x×]\d\d?)?[,;]?)++")
_WITH_ASIDE = re.compile(r"(.+?)\s*(?:\(([^()]+)\)|[:–]\s*(.+)|\s-\s(.+))")
_TIER = r"\d ?(?:basics?|int(?:ermediates?)?|adv(?:anced)?)\b\.?"
_TIERS = re.compile(rf"(?i)\( ?{_TIER}(?:[,;+&]? ?{_TIER}){{0,2}} ?\)")


class OtherCreature(Exception):
    """The row is of something that the console doesn't play."""


def titled(text: str) -> str:
    """Text in one case gets capitals. Mixed case is taken as meant."""
    if not (text.islower() or text.isupper()):
        return text
    return re.sub(r"(?<= )(Of|The|And)\b", lambda word: word[0].lower(), string.capwords(text))


def _tiers_added_up(tiers: re.Match[str]) -> str:
    """ "(2 basic, 1 int)" is a rating of 3."""
    return f"({sum(map(int, filter(str.isdecimal, tiers[0])))})"


class Cells:
    """Make one for a whole table."""

    def __init__(self, rules: HouseRules, *, point_is_decimal: bool = True) -> None:
        self._point_is_decimal = point_is_decimal
        self._armoury = by_name(rules.armoury)
        self.bond_steps = rules.feeding.bond_steps
        self._powers = Powers(rules)
        self.skills = {folded(name): name for name in (*rules.skills, DEFENSE)}
        self._physical = {name for name, category in rules.skills.items() if category is Category.PHYSICAL}
        self.disciplines = {folded(power.discipline): power.discipline for power in rules.powers}
        self._paths = {folded(power.path): power for power in rules.powers if power.path}
        self._clans = {folded(name): name for name in rules.experience.clans}
        self.has_short_forms = True
        """Our own export has none: a clan that it calls "Nos" is stored so."""
        self.dropped: list[str] = []
        """What was read but has no place on a sheet, for the preview to name."""

    def line(self, field: str, text: str) -> Said:
        return {field: " ".join(text.split())}

    def word(self, field: str, text: str) -> Said:
        return {field: "" if is_nothing(text) else " ".join(text.split())}

    def prose(self, field: str, text: str) -> Said:
        return {field: text}

    def flag(self, field: str, text: str) -> Said:
        return {field: flag(text)}

    def number(self, field: str, text: str) -> Said:
        return {} if self._is_blank(text) else {field: whole_number(text)}

    def _is_blank(self, text: str) -> bool:
        if is_nothing(text) and text.strip("-–—"):
            self.dropped.append(f"{quoted(text)} is taken as an empty cell.")
        return is_nothing(text)

    def optional_number(self, field: str, text: str) -> Said:
        return {field: None} if is_nothing(text) else self.pool(field, text)

    def pool(self, field: str, text: str) -> Said:
        """ "3/5" is what is left of 5."""
        left_of = re.fullmatch(r"(\d{1,3})\s*(?:/|of)\s*(\d{1,3})", text)
        return {field: max(map(int, left_of.groups()))} if left_of else self.number(field, text)

    def traits(self, field: str, text: str) -> Said:
        """A count, or the adjectives themselves: "Brawny x2, Quick"."""
        try:
            return self.number(field, text)
        except BadCell:
            if counted := re.fullmatch(r"(\d{1,3})\s*(?:\((.*)\)|:(.*))", text, re.DOTALL):
                words = counted[2] or counted[3] or ""
                named = lists.repeated(words) if _ADJECTIVES.fullmatch(words) else []
                return {field: int(counted[1])} | ({"adjectives": {field: named}} if named else {})
            if not re.match(r"[^\W\d]{3,}.*(?:[,;\n]\s*[^\W\d]|[x×(]\s*\d)", text, re.DOTALL):
                raise
        words = lists.repeated(text)
        return {field: len(words), "adjectives": {field: words}}

    def points(self, field: str, text: str) -> Said:
        if self._is_blank(text):
            return {}
        return {field: points(text, point_is_decimal=self._point_is_decimal)}

    def kind(self, field: str, text: str) -> Said:
        said: Said = {"npc": played[0][0] in "nN"} if (played := _PLAYED.search(text)) else {}
        rest = _PLAYED.sub("", text).strip(" ,/()-")
        kind = next((kind for kind, words in _KINDS.items() if re.search(rf"(?i)\b({words})\b", rest)), None)
        if kind or is_nothing(rest):
            return said | ({"kind": kind} if kind else {})
        if _CREATURES.search(rest):
            raise OtherCreature(rest)
        raise BadCell(f"{quoted(text)} isn't vampire, ghoul or mortal.")

    def npc(self, field: str, text: str) -> Said:
        if is_npc(text):
            return {field: True}
        return self.kind(field, text) if _PLAYED.fullmatch(text) else self.flag(field, text)

    def pc(self, field: str, text: str) -> Said:
        """The other way about. An empty cell says nothing."""
        if _PLAYED.fullmatch(text) or is_npc(text):
            return self.npc(field, text)
        return {field: not flag(text)} if text else {}

    def clan(self, field: str, text: str) -> Said:
        """Rosters with no Kind column often have "Ghoul" for a clan."""
        if text.lower() in ("ghoul", "mortal", "human"):
            return {"clan": "", "kind_by_clan": self.kind(field, text)["kind"]}
        return {field: self._in_full(self.word(field, text)[field], self._clans)}

    def morality(self, field: str, text: str) -> Said:
        """ "7", "Humanity 7", "Path of Caine" or "Path of Caine 4"."""
        if is_nothing(text):
            return {"path": ""} if field == "path" else {}
        try:
            return self.number("humanity", text.removesuffix("/10"))
        except BadCell:
            found = list(lists.rated(text))
            if len(found) != 1 or (field == "humanity" and found[0].rating is None):
                if field == "humanity":
                    raise
                return self.line(field, text)
        path, rating = found[0].name, found[0].rating
        return {"path": "" if path.lower() == "humanity" else path} | (
            {} if rating is None else {"humanity": rating}
        )

    def other_virtue(self, field: str, text: str) -> Said:
        """A rating in Conviction or Instinct, or only that the character has it."""
        if not text.isdigit() and (has := yes_or_no(text)) is not None:
            return {field: has}
        rating = whole_number(text)
        return (
            {field: True, "conscience" if field == "conviction" else "self_control": rating} if rating else {}
        )

    def status(self, field: str, text: str) -> Said:
        """The heading serves both for "Dead" and for "Acknowledged, Feared"."""
        standing = standing_of(text) if not re.search(r"[,;]|\s\d\d?$", text) else None
        if standing:
            return {"dead": standing == DEAD, "retired": standing == RETIRED}
        if is_npc(text):
            return {"npc": True}
        if text.isdigit():
            return {field: {"Status": whole_number(text)} if int(text[:9]) else {}}
        return self.ratings(field, text)

    def names(self, field: str, text: str) -> Said:
        return {field: lists.entries(text)}

    def categories(self, field: str, text: str) -> Said:
        return {field: lists.entries(text.lower())}

    def ratings(self, field: str, text: str) -> Said:
        found = [Rated(f"{titled(one.name)} {one.aside}".strip(), one.rating) for one in lists.rated(text)]
        return {field: lists.totalled(found)}

    def abilities(self, field: str, text: str) -> Said:
        """ "Brawl (Boxing) 3" must still be Brawl in a fight, but two Lores are two abilities."""
        found = [
            Rated(f"{skill_name(one.name)} {one.aside}".strip(), one.rating) for one in lists.rated(text)
        ]
        taken, specialities = {folded(one.name) for one in found}, {}
        for place, one in enumerate(found):
            split = _WITH_ASIDE.fullmatch(one.name)
            skill = split and "[" not in one.name and self.skills.get(folded(skill_name(split[1])))
            # After a colon there may as well be a field of study, as in "Science: Biology".
            if split and skill and folded(skill) not in taken and (split[2] or skill in self._physical):
                taken.add(folded(skill))
                specialities[skill] = split[split.lastindex or 2]
                found[place] = Rated(skill, one.rating)
        return {field: lists.totalled(found)} | ({"specialities": specialities} if specialities else {})

    def powers(self, field: str, text: str) -> Said:
        """ "Auspex 2", "Cel 1", "Thaumaturgy (Path of Blood) 3", or powers by name: "Auspex: Telepathy"."""
        ratings: list[Rated] = []
        paths: list[Rated] = []
        by_power: list[Trait] = []
        for one in lists.rated(_TIERS.sub(_tiers_added_up, text)):
            split = _WITH_ASIDE.fullmatch(f"{one.name} {one.aside}".strip()) if "[" not in one.name else None
            name, aside = (split[1], split[split.lastindex or 2]) if split else (one.name, "")
            if path := self._paths.get(folded(aside or name).removeprefix("the ")):
                paths.append(Rated(path.path, one.rating))
            elif one.rating is None and aside:
                name = self._in_full(name, self.disciplines)
                by_power += (Trait(f"{name}: {power}") for power in lists.entries(aside) or [aside])
            elif one.rating is None and self._is_a_power(name):
                by_power.append(Trait(name))
            else:
                secret = one.aside if one.aside.startswith("[") else ""
                ratings.append(Rated(f"{self._in_full(name, self.disciplines)} {secret}".strip(), one.rating))
                self.dropped += [f"{quoted(aside)} is left out of {name}."] * bool(aside)
        disciplines, named_paths, others = self._powers.ratings(by_power, numina=False)
        best_paths = {**named_paths, **lists.totalled(paths)}
        for name, rating in best_paths.items():
            owner = self._paths[folded(name)].discipline if folded(name) in self._paths else "Thaumaturgy"
            disciplines = {**disciplines, owner: max(rating, disciplines.get(owner, 0))}
        # One power alone, as in "Auspex: Telepathy", stands for all those up to it.
        listed = Counter(self._powers.read(one, False).track for one in by_power)
        several = [one for one in by_power if listed[self._powers.read(one, False).track] > 1]
        also = {
            "paths": best_paths,
            "other_powers": others,
            "skipped_levels": self._powers.skipped(several, False),
        }
        return {field: {**disciplines, **lists.totalled(ratings)}} | {
            name: one for name, one in also.items() if one
        }

    def _is_a_power(self, name: str) -> bool:
        """As Mesmerism is in "Dominate: Command, Mesmerism"."""
        found = self._powers.read(Trait(name), False)
        return bool(found.level) and not found.is_rating and folded(name) not in self.disciplines

    def _in_full(self, written: str, known: dict[str, str]) -> str:
        """Only a short form, such as "Nos" or "Obten.", is written out. Any other name is as it was typed."""
        short = folded(written).rstrip(".")
        if short in known:
            return known[short]
        starts = [name for key, name in known.items() if key.startswith(short)]
        looks_short = 2 < len(short) <= _LONGEST_SHORT_FORM or written.endswith(".")
        if len(starts) != 1 or not (looks_short and self.has_short_forms):
            return written
        self.dropped.append(f"{quoted(written)} is taken to be {starts[0]}.")
        return starts[0]

    def item(self, field: str, text: str) -> Said:
        return {field: None if is_nothing(text) else self._item(" ".join(text.split()))}

    def items(self, field: str, text: str) -> Said:
        return {field: [self._item(entry) for entry in lists.entries(text)]}

    def _item(self, text: str) -> Said:
        noted = noted_item(text, self._armoury)
        self.dropped += [noted.guess] * noted.skill_is_a_guess
        return vars(noted.item)
