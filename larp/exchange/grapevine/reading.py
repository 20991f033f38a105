"""What a Grapevine file holds for the chronicle."""

import datetime
import re
from collections import Counter, defaultdict
from dataclasses import replace
from typing import Any

from larp.exchange.grapevine import gear, markers, postscript
from larp.exchange.grapevine.dates import day_of
from larp.exchange.grapevine.fitting import line, name_text, prose, rating
from larp.exchange.grapevine.folio import OTHER_CREATURES, Book, Experience, Folio
from larp.exchange.grapevine.history import earnings_of, totals_of
from larp.exchange.grapevine.power_names import BOOK
from larp.exchange.grapevine.sheets import Sheets
from larp.exchange.intake.boons import boon_key
from larp.exchange.intake.contents import Contents, Incoming, IncomingCharacter
from larp.exchange.intake.fields import CharacterFields, PlayerFields
from larp.exchange.progress import Progress, tracked
from larp.rules.core.words import count, folded, listed
from larp.rules.experience.prices import ceiling_of
from larp.rules.experience.wares import Ware
from larp.rules.importing.applying import BoonIn
from larp.rules.importing.origin import GRAPEVINE, Markers
from larp.rules.model.items import Item
from larp.rules.model.sheet import Sheet
from larp.rules.rulebook.house import HouseRules

_CREATURES = {"kueijin": "Kuei-Jin", "various": "various creature"}
_UNREAD_LISTS = ("Miscellaneous", "Locations", "Humanity")
_UNREAD_NOTES = ("Backgrounds", "Influences", "Derangements", "Bonds")
_UNREAD_ATTRIBUTES = {"coterie": "Coterie", "aura": "Aura", "truefaith": "True Faith", "regnant": "Regnant"}


def contents_of(
    book: Book, rules: HouseRules, known: Markers, today: datetime.date, progress: Progress
) -> Contents:
    """An exchange file doesn't name its markers, so it has those of the last game file."""
    comma = known.decimal_comma if book.decimal_comma is None else book.decimal_comma
    theirs = replace(book.markers or known, decimal_comma=comma)
    contents = Contents(book.format, markers=theirs, book=BOOK)
    for remark in book.remarks:
        contents.note("", remark)
    _name_skipped(book, contents)
    by_tag: defaultdict[str, list[Folio]] = defaultdict(list)
    swap = markers.swapping(theirs, markers.OURS) if markers.are_their_own(theirs) else None
    for folio in tracked(book.folios, "Finding staff-only text", progress):
        by_tag["character" if folio.tag in ("vampire", "mortal") else folio.tag].append(
            folio.reworded(swap) if swap else folio
        )
    for what, folios in by_tag.items():
        _name_apart(folios, what, contents)
    contents.players = [_player(folio) for folio in tracked(by_tag["player"], "Reading players", progress)]
    contents.items = [_item(folio) for folio in tracked(by_tag["item"], "Reading items", progress)]
    sheets = Sheets(rules, gear.by_name([*rules.armoury, *(Item(**one.fields) for one in contents.items)]))
    folios = by_tag["character"]
    contents.characters = [
        _character(one, sheets, today) for one in tracked(folios, "Reading sheets", progress)
    ]
    humanities = [one.fields["humanity"] for one in contents.characters]
    if len(humanities) > 2 and max(humanities) <= 5 < ceiling_of(Ware.HUMANITY, Sheet(name="Anyone"), rules):
        contents.note(
            "", "No Humanity here is over 5. If you rate it out of 5, set Humanity scale in the rules."
        )
    contents.boons = _boons(folios, contents.characters)
    _name_unread(folios, contents)
    return contents


def _name_skipped(book: Book, contents: Contents) -> None:
    for tag, name in book.skipped:
        if tag in OTHER_CREATURES:
            kind = _CREATURES.get(tag, tag)
            contents.skip(
                name_text(name) or "Unnamed", f"Skipped: a {kind}. Only vampires, ghouls and mortals come in."
            )
    if others := Counter(tag for tag, _ in book.skipped if tag not in OTHER_CREATURES):
        contents.note(
            "", f"Skipped, and left to Grapevine: {listed(count(n, tag) for tag, n in others.items())}."
        )


def _name_unread(folios: list[Folio], contents: Contents) -> None:
    held = Counter(title for folio in folios for title in _unread(folio))
    if held:
        what = listed(f"{title} ({count(sheets, 'sheet')})" for title, sheets in held.items())
        contents.note("", f"Not played here, but kept for the export to Grapevine: {what}.")


def _unread(folio: Folio) -> list[str]:
    lists = [title for title in _UNREAD_LISTS if folio.traits(title)]
    lists += [f"notes on {title}" for title in _UNREAD_NOTES if any(one.note for one in folio.traits(title))]
    return lists + [title for name, title in _UNREAD_ATTRIBUTES.items() if folio.get(name) not in ("", "0")]


def _name_apart(folios: list[Folio], what: str, contents: Contents) -> None:
    """Grapevine never writes a name twice or none, but other programs do. No sheet is dropped for it."""
    taken = {folded(name_text(folio.get("name"))) for folio in folios}
    seen: Counter[str] = Counter()
    for folio in folios:
        written = name_text(folio.get("name"))
        seen[folded(written)] += 1
        if written and seen[folded(written)] == 1:
            continue
        base, number = written[:190] or f"Unnamed {what}", seen[folded(written)]
        while folded(f"{base} ({number})") in taken:
            number += 1
        name = folio.attributes["name"] = f"{base} ({number})"
        taken.add(folded(name))
        contents.note(
            name, f"This {what} has {'the name of an earlier one' if written else 'no name'}, so is numbered."
        )


def player_fields(folio: Folio) -> dict[str, Any]:
    given = {name: line(folio.get(name)) for name in ("email", "phone")}
    return {"name": name_text(folio.get("name")), **given, "notes": prose(folio.texts.get("notes", ""))}


def _player(folio: Folio) -> Incoming:
    written, fields = postscript.detach(folio), player_fields(folio)
    fields |= postscript.restored(written, fields, PlayerFields)
    return Incoming(where=fields["name"], fields=fields, grapevine=folio.as_json(), source=GRAPEVINE)


def _item(folio: Folio) -> Incoming:
    written, fields = postscript.detach(folio), gear.item_fields(folio)
    fields |= postscript.restored(written, fields, Item)
    return Incoming(where=str(fields["name"]), fields=fields, grapevine=folio.as_json(), source=GRAPEVINE)


def _character(folio: Folio, sheets: Sheets, today: datetime.date) -> IncomingCharacter:
    _mend_aura(folio)
    written, fields = postscript.detach(folio), sheets.read(folio)
    restored = postscript.restored(written, fields, CharacterFields)
    if "carried" not in restored:
        fields["carried"] = gear.less(fields["carried"], restored.get("main_hand"), restored.get("off_hand"))
    totals = totals_of(folio.experience or Experience())
    has_pool = folio.tag == "vampire" or (fields | restored)["kind"] == "ghoul"
    blood = folio.get("tempblood") or folio.get("blood") * (folio.tag == "mortal")
    return IncomingCharacter(
        where=fields["name"],
        fields=fields | restored,
        grapevine=folio.as_json(),
        source=GRAPEVINE,
        unspent=totals.unspent,
        earned=totals.earned,
        history=tuple(earnings_of(folio, today)),
        blood=rating(blood) if blood and has_pool else None,
        flags=sheets.flags(folio),
        is_ours=bool(written),
    )


def _mend_aura(folio: Folio) -> None:
    """Grapevine saves the aura's bonus as the aura too, by mistake."""
    if re.fullmatch(r"[-+]\d+", folio.get("aura")):
        bonus = folio.attributes.pop("aura")
        if folio.get("aurabonus") in ("", "+0"):
            folio.attributes["aurabonus"] = bonus


def boons_of(folio: Folio, name: str) -> list[BoonIn]:
    """In the order of the folio's own."""
    boons = []
    for debt in folio.boons:
        partner = name_text(debt.partner) or "Someone"
        boons.append(
            BoonIn(
                debtor=name if debt.owed else partner,
                creditor=partner if debt.owed else name,
                kind=line(debt.type) or "Boon",
                date=day_of(debt.date),
                description=prose(debt.description),
            )
        )
    return boons


def _boons(folios: list[Folio], characters: list[IncomingCharacter]) -> list[BoonIn]:
    """One that is written on both sheets is one boon."""
    true_names = {folded(folio.get("name")): one.name for folio, one in zip(folios, characters, strict=True)}
    sides: defaultdict[object, tuple[list[BoonIn], list[BoonIn]]] = defaultdict(lambda: ([], []))
    for folio in folios:
        for debt, boon in zip(folio.boons, boons_of(folio, folio.get("name")), strict=True):
            debtor, creditor = (true_names.get(folded(name), name) for name in (boon.debtor, boon.creditor))
            named = replace(boon, debtor=debtor, creditor=creditor)
            sides[boon_key(named)][not debt.owed].append(named)
    return [boon for both in sides.values() for boon in max(both, key=len)]
