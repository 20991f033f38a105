"""The chronicle as an exchange file. Loading replaces whole records, so each carries all that came in."""

import datetime
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from larp.exchange.characters.holdings import Holding, Holdings
from larp.exchange.grapevine import dates, details, gear, postscript
from larp.exchange.grapevine.folio import LISTS, Debt, Experience, Folio, blank_list, folio_from
from larp.exchange.grapevine.history import bring_up_to_date
from larp.exchange.grapevine.reading import boons_of, player_fields
from larp.exchange.grapevine.sheets import Sheets, blank
from larp.exchange.grapevine.xml_writer import ansi, ansi_name, fitted_text, xml_bytes
from larp.exchange.intake.boons import boon_key
from larp.exchange.intake.experience import Totals
from larp.exchange.intake.fields import CharacterFields
from larp.exchange.progress import Progress, tracked
from larp.rules.core.words import folded
from larp.rules.importing.applying import BoonIn
from larp.rules.model.character import Player
from larp.rules.model.items import Category, Item
from larp.rules.model.sheet import Kind, Words
from larp.rules.rulebook.house import HouseRules

_DEFAULTS = vars(CharacterFields(name="Anyone"))


def gex_bytes(holdings: Holdings, progress: Progress) -> bytes:
    return xml_bytes(_folios(holdings, progress), holdings.markers)


def _folios(holdings: Holdings, progress: Progress) -> Iterator[Folio]:
    now = datetime.datetime.fromtimestamp(holdings.now)
    for player, origin in tracked(holdings.players, "Writing players", progress):
        # A record of only a name would wipe the one that Grapevine may have, and no sheet needs one.
        if origin.grapevine or player.email or player.phone or player.notes:
            yield _player(player, origin.grapevine, now)
    debts: defaultdict[str, list[tuple[BoonIn, bool]]] = defaultdict(list)
    for boon in holdings.boons:
        debts[folded(boon.debtor)].append((boon, True))
        debts[folded(boon.creditor)].append((boon, False))
    sheets = Sheets(holdings.rules, gear.by_name(holdings.rules.armoury))
    for one in holdings.characters(progress):
        yield _character(one, sheets, holdings.rules, debts[folded(one.character.sheet.name)], now)
    for item, origin in tracked(holdings.items, "Writing items", progress):
        yield _item(item, origin.grapevine, now)


def _as_saved(folio: Folio) -> Folio:
    """The folio as it will be read back, so that the postscript can make up for what is lost."""
    folio.attributes |= {name: ansi_name(folio.get(name)) for name in ("name", "player") if folio.get(name)}
    folio.texts = {name: fitted_text(text) for name, text in folio.texts.items()}
    written = folio.as_json()
    return folio if ansi(written) == written else folio.reworded(ansi)


def _player(player: Player, kept: str, now: datetime.datetime) -> Folio:
    folio = (
        folio_from(kept)
        if kept
        else Folio("player", {"position": "Player", "status": "Active"}, Experience())
    )
    was, true = (
        player_fields(folio),
        {name: getattr(player, name) for name in ("name", "email", "phone", "notes")},
    )
    if was != true:
        changed = {name: value for name, value in true.items() if value != was[name]}
        if "notes" in changed:
            folio.texts["notes"] = changed.pop("notes")
        folio.attributes |= changed | {"lastmodified": dates.stamp(now)}
    folio = _as_saved(folio)
    read = player_fields(folio)
    postscript.append(folio, read, _misread(true, read))
    return folio


def _item(item: Item, kept: str, now: datetime.datetime) -> Folio:
    lists = [blank_list(name, []) for name in LISTS["item"]]
    folio = folio_from(kept) if kept else Folio("item", {"type": "Equipment"}, lists=lists)
    if gear.item_fields(folio) != vars(item):
        gear.write_item(folio, item)
        folio.attributes["lastmodified"] = dates.stamp(now)
    folio = _as_saved(folio)
    read = gear.item_fields(folio)
    postscript.append(folio, read, _misread(vars(item), read))
    return folio


def _character(
    one: Holding,
    sheets: Sheets,
    rules: HouseRules,
    debts: Sequence[tuple[BoonIn, bool]],
    now: datetime.datetime,
) -> Folio:
    character, sheet = one.character, one.character.sheet
    tag = "vampire" if sheet.is_vampire else "mortal"
    kept = folio_from(one.origin.grapevine) if one.origin.grapevine else None
    folio = kept if kept and kept.tag == tag else blank(tag, kept)
    sheets.write(folio, sheet, one.player, dead=one.dead)
    if sheet.kind is not Kind.MORTAL and (character.last_night or folio is not kept):
        folio.attributes["tempblood"] = str(character.blood)
    if sheet.is_vampire:
        folio.boons = _debts(folio, sheet.name, debts)
        details.write_bonds(folio, one.bonds, rules)
    bring_up_to_date(folio, one.ledger, Totals(character.xp_unspent, character.xp_earned), now.date())
    folio.attributes.setdefault("startdate", now.date().isoformat())
    folio.attributes["lastmodified"] = dates.stamp(now)
    folio = _as_saved(folio)
    read = sheets.read(folio)
    stowed = gear.less(read["carried"], sheet.main_hand, sheet.off_hand)
    # Dodge and Defense are one skill, which is always read as Defense.
    true = one.fields | vars(sheet.tidied())
    true["adjectives"] = Words(
        **{kind.value: sheet.adjectives.of(kind)[: sheet.traits(kind)] for kind in Category}
    )
    postscript.append(folio, read, _misread(true, _DEFAULTS | read | {"carried": stowed}))
    return folio


def _misread(true: Mapping[str, Any], read: Mapping[str, Any]) -> dict[str, Any]:
    """Of paths, the order matters too."""
    return {
        name: value
        for name, value in true.items()
        if value != read[name] or (name == "paths" and list(value) != list(read[name]))
    }


def _debts(folio: Folio, name: str, debts: Sequence[tuple[BoonIn, bool]]) -> list[Debt]:
    """The boons still owed, each as Grapevine had it if it came from there."""
    left, written = list(debts), []
    for debt, boon in zip(folio.boons, boons_of(folio, name), strict=True):
        same = next((one for one in left if (boon_key(one[0]), one[1]) == (boon_key(boon), debt.owed)), None)
        if same:
            left.remove(same)
            written.append(debt)
    for boon, owed in left:
        partner = ansi_name(boon.creditor if owed else boon.debtor)
        written.append(
            Debt(boon.kind, partner, owed, boon.date.isoformat() if boon.date else "", boon.description)
        )
    return written
