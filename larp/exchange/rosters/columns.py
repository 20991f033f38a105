"""The columns that a roster may have, and what else people call them."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from larp.exchange.intake.contents import quoted
from larp.exchange.intake.fields import CharacterFields, PlayerFields, checked
from larp.exchange.rosters import details, lists
from larp.exchange.rosters.cells import Cells, Said
from larp.exchange.rosters.numbers import BadCell, is_nothing
from larp.rules.core.refusal import Refusal
from larp.rules.model.items import Category

Reader = Callable[[Cells, str, str], Said]

XP_FIELDS = ("xp_unspent", "xp_earned", "xp_spent")
PLAYER_FIELDS = ("email", "phone")
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)} | {ord("、"): ord(",")}
_UNCHECKED = (*XP_FIELDS, "kind_by_clan")
_LISTS = (
    Cells.names,
    Cells.categories,
    Cells.ratings,
    Cells.abilities,
    Cells.powers,
    Cells.status,
    Cells.item,
    Cells.items,
    details.with_points,
    details.notes,
    details.levels,
    details.regnants,
    details.words,
)


@dataclass(frozen=True)
class Column:
    heading: str
    field: str
    reader: Reader
    also: str = ""
    """Other headings, with commas between."""
    only_if_numbers: bool = False
    """Under "Appearance" or "Drive" there may as well be prose."""
    only_if_flags: bool = False
    """Under "PC" there may as well be the character's name."""
    category: Category | None = None
    """For a field that has a list for each, the one that this column holds."""

    def read(self, cells: Cells, text: str) -> Said:
        """The fields that a cell settles, each within its bounds."""
        said = self._exactly(text) or self.reader(cells, self.field, self._narrowed(text))
        if self.category:
            said = {self.field: {self.category.value: said[self.field]}}
        try:
            return {name: _checked(name, value) for name, value in said.items()}
        except Refusal as refusal:
            raise BadCell(refusal.sentence) from None

    def _narrowed(self, text: str) -> str:
        """East Asian keyboards type wide letters and commas. Free text keeps them."""
        return text if self.reader in (Cells.line, Cells.word, Cells.prose) else text.translate(_NARROW)

    def _exactly(self, text: str) -> Said:
        """An export writes a list as JSON where words would be misread, as with a name that has a comma."""
        if self.reader in _LISTS and text.startswith(('{"', '["', "[{")):
            with suppress(ValueError, RecursionError):
                return {self.field: json.loads(text)}
        return {}


@dataclass(frozen=True)
class JointColumn(Column):
    """Several in one, as under "Nature/Demeanor". Its cells are divided in the same way."""

    parts: tuple[Column, ...] = ()

    def read(self, cells: Cells, text: str) -> Said:
        pieces = [piece.strip() for piece in lists.divided(text, "/")]
        if len(pieces) == len(self.parts):
            with suppress(BadCell):
                each = [part.read(cells, piece) for part, piece in zip(self.parts, pieces, strict=True)]
                return {name: value for said in each for name, value in said.items()}
        if not is_nothing(text):
            cells.dropped.append(f"{quoted(text)} is skipped, since it doesn't read as “{self.heading}”.")
        return {}


def joint(*parts: Column) -> JointColumn:
    return JointColumn("/".join(part.heading for part in parts), parts[0].field, parts[0].reader, parts=parts)


def _checked(name: str, value: object) -> object:
    if name in _UNCHECKED:
        return value
    return checked(PlayerFields if name in PLAYER_FIELDS else CharacterFields, name, value)


def one_rating(heading: str, field: str) -> Column:
    """For a roster with a column to each ability or Discipline."""

    def read(cells: Cells, field: str, text: str) -> Said:
        rating = 1 if text.lower() == "x" else cells.number(field, text).get(field)
        return {field: {heading: rating} if rating else {}}

    return Column(heading, field, read, only_if_numbers=True)


NAME = Column("Name", "name", Cells.line, "full name, nom, nombre, nome, naam, namn, navn")
CHARACTER = Column(
    "Character", "name", Cells.line,
    "character name, char, char name, name of character, name character, characters name, pc name, ic name, "
    "kindred name, vampire name, characters, charakter, charaktername, personnage, personaje, personaggio",
)  # fmt: skip
PLAYER = Column(
    "Player", "player", Cells.word,
    "player name, players name, name player, name of player, played by, real name, ooc name, your name, "
    "owner, spieler, joueur, jugador, giocatore",
)  # fmt: skip
NOTES = Column("Notes", "notes", Cells.prose, "note, notizen, notas")
COMMENTS = Column("Comments", "notes", Cells.prose, "comment, remarks, description")
STAFF_NOTES = Column("Staff notes", "staff_notes", Cells.prose, "secrets, secret, st only")

EXPORTED = (
    NAME,
    PLAYER,
    Column("Kind", "kind", Cells.kind, "type, character type, creature, creature type, species, race, splat"),
    Column("Clan", "clan", Cells.clan, "bloodline, clan bloodline, klan"),
    Column("Generation", "generation", Cells.optional_number, "gen, generacion, generazione"),
    Column("Physical", "physical", Cells.traits, "phys, phy, physicals, korperlich, physique, fisico"),
    Column("Social", "social", Cells.traits, "soc, socials, gesellschaftlich, sozial"),
    Column("Mental", "mental", Cells.traits, "men, ment, mentals, geistig"),
    Column("Willpower", "willpower", Cells.pool, "wp, will, willenskraft, volonte"),
    Column("Conscience", "conscience", Cells.number, "con, cons, consc, conscience conviction, gewissen"),
    Column("Self-Control", "self_control", Cells.number, "sc, self, self ctrl, self control instinct"),
    Column("Courage", "courage", Cells.number, "cour, cou, mut"),
    Column("Humanity", "humanity", Cells.morality, "hum, morality, humanity path, path rating"),
    Column("Abilities", "abilities", Cells.abilities, "ability, skills, skill, talents, knowledges"),
    Column("Disciplines", "disciplines", Cells.powers, "discipline, disc, discs, powers, disziplinen"),
    Column(
        "XP", "xp_unspent", Cells.points,
        "experience, exp, unspent, xp unspent, xp available, xp current, xp left, xp remaining, xp balance, "
        "xp banked, xp free",
    ),
    Column("XP earned", "xp_earned", Cells.points, "earned, xp total, xp lifetime, xp gained"),
    NOTES,
    STAFF_NOTES,
    Column("Pronouns", "pronouns", Cells.word, "pronoun, character pronouns"),
    Column("NPC", "npc", Cells.npc, "is npc, pc npc, npc pc"),
    Column("Retired", "retired", Cells.flag, "inactive"),
    Column("Dead", "dead", Cells.flag, "deceased"),
    Column("Sect", "sect", Cells.word, "faction"),
    Column("Sire", "sire", Cells.word),
    Column("Title", "title", Cells.word, "position, office"),
    Column("Nature", "nature", Cells.word),
    Column("Demeanor", "demeanor", Cells.word, "demeanour"),
    Column("Path", "path", Cells.morality, "road, path of enlightenment"),
    Column("Conviction", "conviction", Cells.other_virtue),
    Column("Instinct", "instinct", Cells.other_virtue, "instincts"),
    Column("Blood pool", "blood_pool", Cells.optional_number, "blood, bp"),
    Column("Blood a round", "blood_per_round", Cells.optional_number, "blood per round, blood per turn, bpt"),
    Column("Health levels", "health_levels", Cells.pool, "health"),
    Column("Steps", "steps", Cells.number),
    Column("Paths", "paths", Cells.ratings, "thaumaturgy paths, necromancy paths"),
    Column("Rituals", "rituals", Cells.names, "ritual"),
    Column("Other powers", "other_powers", Cells.names),
    Column("Discipline retests", "discipline_retests", Cells.categories),
    Column("Backgrounds", "backgrounds", Cells.ratings),
    Column("Influences", "influences", Cells.ratings, "influence"),
    Column("Status", "status", Cells.status, "character status"),
    Column("Attributes", "attributes", Cells.ratings),
    Column("Merits", "merits", details.with_points, "merit"),
    Column("Flaws", "flaws", details.with_points, "flaw"),
    Column("Derangements", "derangements", Cells.names, "derangement"),
    Column("Main hand", "main_hand", Cells.item, "weapon"),
    Column("Off hand", "off_hand", Cells.item),
    Column("Equipment", "carried", Cells.items, "carried, items, gear, inventory, weapons"),
    Column("Ambidextrous", "ambidextrous", Cells.flag),
    Column("Fangs", "fangs", Cells.flag),
    Column("Diableries", "diableries", Cells.number),
    *(Column(f"{one.label} adjectives", "adjectives", details.words, category=one) for one in Category),
    *(
        Column(
            f"Negative {one.label}", "negative_traits", details.words, f"neg {one}", category=one
        )
        for one in Category
    ),
    Column("Specialities", "specialities", details.notes, "specialties, specialisations, specializations"),
    Column("Track", "track", details.track, "health track"),
    Column("Skipped levels", "skipped_levels", details.levels),
    Column("Ritual levels", "ritual_levels", Cells.ratings),
    Column("Merit points", "merit_points", Cells.ratings),
    Column("Merit notes", "merit_notes", details.notes),
    Column("Flaw points", "flaw_points", Cells.ratings),
    Column("Flaw notes", "flaw_notes", details.notes),
    Column("Status granted by", "status_notes", details.notes, "status notes, granted by"),
    Column("Blood bonds", "bonds", details.regnants, "bonds, bond, blood bond, bound to"),
    Column("Biography", "biography", Cells.prose, "bio, backstory"),
)  # fmt: skip

ONLY_READ = (
    CHARACTER,
    COMMENTS,
    Column("PC", "npc", Cells.pc, "is pc, player character", only_if_flags=True),
    Column("Negative traits", "negative_traits", details.words_by_category, "negatives"),
    Column("Merits & Flaws", "merits", details.merits_and_flaws, "merits and flaws, merit flaw"),
    Column("XP spent", "xp_spent", Cells.points, "spent, xp used"),
    Column("Email", "email", Cells.word, "email address, player email, mail"),
    Column("Phone", "phone", Cells.word, "phone number, player phone, mobile, telephone, tel"),
    Column(
        "Active",
        "retired",
        lambda cells, field, text: {field: not cells.flag(field, text)[field]} if text else {},
    ),
)
