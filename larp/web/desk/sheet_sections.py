"""A character's page: the sections of the sheet, each with the fields that edit it, and then their record."""

from collections.abc import Iterator
from dataclasses import dataclass

from larp.exchange.sheets.outline import Entry, Group, Section, Style, outline
from larp.play.history import GameWithHistory
from larp.rules.characters.notes import notes_about
from larp.rules.core.points import figure, signed
from larp.rules.core.record import Id
from larp.rules.experience.purchases import Purchase
from larp.rules.feeding.bonds import Bond
from larp.rules.game import Game
from larp.rules.model.character import Character
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.house import HouseRules
from larp.rules.standing.boons import Boon
from larp.rules.standing.parties import name_of
from larp.web.desk.forms.controls import Control
from larp.web.desk.forms.form import Form

_NEWEST_LINES = 5
_FIELDS = {
    "who": "name pronouns kind npc retired clan generation sect sire title nature demeanor diableries",
    "traits": "physical social mental adjectives negative_traits",
    "pools": "willpower blood_pool blood_per_round conscience self_control courage conviction instinct "
    "humanity path health_levels track steps",
    "abilities": "abilities specialities attributes",
    "powers": "disciplines paths skipped_levels rituals ritual_levels other_powers discipline_retests "
    "fangs ambidextrous",
    "standing": "backgrounds influences status status_notes",
    "merits": "merits merit_points merit_notes flaws flaw_points flaw_notes derangements",
    "items": "main_hand off_hand carried",
}
_SECTION_OF = {field: key for key, fields in _FIELDS.items() for field in fields.split()}
_THE_REST = "story"


@dataclass(frozen=True)
class Editable:
    section: Section
    controls: list[Control]
    is_open: bool
    """It was being edited when the form was sent, and the form has come back."""


def editable(game: Game, character: Character, form: Form) -> list[Editable]:
    controls = form.root.controls
    touched = {name.partition(".")[0] for name in (*form.edits(), *form.faults, form.focus)} - {""}
    opened = {"who" if field == "player" else _SECTION_OF.get(field, _THE_REST) for field in touched}
    return [
        Editable(
            section,
            [one for field, one in controls.items() if _SECTION_OF.get(field, _THE_REST) == section.key],
            section.key in opened,
        )
        for section in outline(character.sheet, game.rules, for_staff=True)
    ]


def facts(sheet: Sheet, rules: HouseRules) -> Iterator[tuple[str, int | None]]:
    """Each line of a sheet that can be asked for, with its rating if it has one."""
    for section in outline(sheet, rules, for_staff=True):
        for group in section.groups:
            for entry in group.entries if group.style is not Style.PROSE else ():
                parts = (
                    group.title and f"{group.title}:",
                    entry.name,
                    str(entry.value),
                    entry.note and f"({entry.note})",
                )
                yield " ".join(filter(None, parts)), entry.value if isinstance(entry.value, int) else None


def record_of(game: GameWithHistory, character: Character) -> list[Section]:
    """What the chronicle holds about them besides the sheet."""
    notes = [Entry(one.text, note=f"{one.author}, {one.date}") for one in notes_about(game, character.id)]
    return [
        _section("xp", "XP", *_xp(game, character)),
        _section("boons", "Boons and bonds", *_boons(game, character.id), *_bonds(game, character.id)),
        _section("notes", "Narrators' notes", _rows("", notes)),
    ]


def loose_ends(game: Game, character: Character) -> list[Group]:
    """What a storyteller may want to settle or hand on before a character retires."""
    sheet, id = character.sheet, character.id
    groups = [
        *_boons(game, id),
        _rows("Status", [Entry(name, rating) for name, rating in sheet.status.items() if rating]),
        _rows("Title", [Entry(sheet.title)] if sheet.title else []),
        _rows("Items", [Entry(item.name, note=item.figures) for item in sheet.belongings]),
        *_bonds(game, id),
        _asked_for(game, id),
    ]
    return [group for group in groups if group.entries]


def _section(key: str, title: str, *groups: Group) -> Section:
    return Section(key, title, [group for group in groups if group.entries])


def _rows(title: str, entries: list[Entry]) -> Group:
    return Group(title, Style.ROWS, entries)


def _xp(game: GameWithHistory, character: Character) -> list[Group]:
    totals = [Entry("Unspent", figure(character.xp_unspent)), Entry("Earned", figure(character.xp_earned))]
    newest = game.ledger_of(character.id)[: -_NEWEST_LINES - 1 : -1]
    lines = [Entry(line.reason, signed(line.amount), str(line.date)) for line in newest]
    return [Group("", Style.FIGURES, totals), _asked_for(game, character.id), _rows("Latest", lines)]


def _asked_for(game: Game, id: Id) -> Group:
    asked = game.involving(Purchase, id)
    return _rows("Asked for", [Entry(one.label, f"{figure(one.price)} XP") for one in asked])


def _boons(game: Game, id: Id) -> list[Group]:
    boons = game.involving(Boon, id)
    owes = [(one, one.creditor) for one in boons if one.debtor.character == id]
    is_owed = [(one, one.debtor) for one in boons if one.creditor.character == id]
    return [
        _rows(title, [Entry(name_of(game, other), boon.kind, boon.description) for boon, other in pairs])
        for title, pairs in (("Owes", owes), ("Is owed by", is_owed))
    ]


def _bonds(game: Game, id: Id) -> list[Group]:
    bonds, full = game.involving(Bond, id), game.rules.feeding.bond_steps
    bound = [(one, name_of(game, one.regnant)) for one in bonds if one.thrall == id]
    holds = [(one, game.name(one.thrall)) for one in bonds if one.thrall != id]
    return [
        _rows(title, [Entry(other, f"{bond.steps} of {full}") for bond, other in pairs])
        for title, pairs in (("Blood bond to", bound), ("Holds a bond over", holds))
    ]
