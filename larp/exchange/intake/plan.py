"""From a file to its preview and its command. Both are made in one pass, so they can't disagree."""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from larp.exchange import rules_file
from larp.exchange.intake.boons import unrecorded
from larp.exchange.intake.characters import CharacterPlanner
from larp.exchange.intake.contents import Contents, Incoming, Unreadable, quoted, require_size
from larp.exchange.intake.fields import PlayerFields
from larp.exchange.intake.merging import differences, label, merge_record, plain
from larp.exchange.intake.preview import Line, Outcome, Preview
from larp.exchange.intake.reading import read
from larp.exchange.progress import Progress, tracked, unwatched
from larp.rules.core.limits import ANY_LIST
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.importing.applying import BoonIn, ImportFile, ItemIn, PlayerIn, boons_ever
from larp.rules.importing.origin import THE_MARKERS, Markers, Origin, item_id
from larp.rules.model.character import Player
from larp.rules.model.items import Item
from larp.rules.night.settings import SetHouseRules
from larp.store.store import Store

R = TypeVar("R", bound=Incoming)


def plan(
    data: bytes, game: Game, store: Store, *, overwrite: bool = False, progress: Progress = unwatched
) -> Preview:
    """Changes nothing. With `overwrite`, the file also undoes what was changed here since the last import."""
    require_size(len(data))
    if rules_file.recognises(data):
        return _plan_rules(data, game)
    contents = read(data, game, progress)
    preview = Preview(format=contents.format, problems=contents.problems)
    if not any((contents.characters, contents.players, contents.items, contents.skipped, preview.blockers)):
        raise Unreadable(f"This is {contents.format}, but it holds no characters.")
    planner = CharacterPlanner(game, store, overwrite=overwrite)
    pairs = planner.matched(_once_each(contents.characters, contents))
    if preview.blockers:
        return preview
    characters = [planner.plan(*pair) for pair in tracked(pairs, "Comparing sheets", progress)]
    players = _plan_players(_once_each(contents.players, contents), game, overwrite, progress)
    items = _plan_items(_once_each(contents.items, contents), game, overwrite, progress)
    named = [
        replace(one, debtor=planner.name_here(one.debtor), creditor=planner.name_here(one.creditor))
        for one in contents.boons
    ]
    boons = unrecorded(game, named)
    preview.lines = {
        "character": [line for line, _ in characters],
        "player": [line for line, _ in players],
        "item": [line for line, _ in items],
        "boon": [_boon_line(boon) for boon in boons],
    }
    markers = game.find(Markers, THE_MARKERS) or Markers()
    command = ImportFile(
        summary="",
        characters=tuple(change for _, change in characters if change),
        players=tuple(change for _, change in players if change),
        items=tuple(change for _, change in items if change),
        boons=tuple(boons),
        boons_seen=len(boons_ever(game)) if boons else 0,
        markers=contents.markers if contents.markers != markers else None,
    )
    if command != ImportFile(summary="") and not preview.blockers:
        preview.command = replace(command, summary=f"Imported {preview.summary} from {contents.format}.")
    return preview


def _once_each(records: Sequence[R], contents: Contents) -> list[R]:
    first: dict[str, R] = {}
    for one in records:
        earlier = first.setdefault(folded(one.name), one)
        if earlier is one:
            continue
        also = f"{quoted(one.name)} is also at {earlier.where[0].lower()}{earlier.where[1:]}"
        if replace(one, where=earlier.where) == earlier:
            contents.note(one.where, f"{also}, alike, and comes in once.")
        else:
            contents.block(one.where, f"{also}, and the two differ. Delete or rename one.")
    return list(first.values())


def _plan_players(
    incoming: list[Incoming], game: Game, overwrite: bool, progress: Progress
) -> list[tuple[Line, PlayerIn | None]]:
    players = {folded(player.name): player for player in game.all(Player)}
    planned: list[tuple[Line, PlayerIn | None]] = []
    for one in tracked(incoming, "Comparing players", progress):
        here = players.get(folded(one.name))
        was = (
            PlayerFields(name=here.name, email=here.email, phone=here.phone, notes=here.notes)
            if here
            else None
        )
        merged = merge_record(
            PlayerFields, was, game.find(Origin, here.id if here else None), one, overwrite=overwrite
        )
        change = PlayerIn(player=Player(id="", **vars(merged.record)), origin=merged.origin)
        planned.append((Line.of(merged, merged.record.email), change if merged.must_store else None))
    return planned


def _plan_items(
    incoming: list[Incoming], game: Game, overwrite: bool, progress: Progress
) -> list[tuple[Line, ItemIn | None]]:
    armoury = {folded(item.name): item for item in game.chronicle_rules.armoury}
    if len(armoury.keys() | {folded(one.name) for one in incoming}) > ANY_LIST.most:
        raise Unreadable(f"The file would take the armoury past its limit of {ANY_LIST.most:,} items.")
    planned: list[tuple[Line, ItemIn | None]] = []
    for one in tracked(incoming, "Comparing items", progress):
        origin = game.find(Origin, item_id(one.name))
        merged = merge_record(Item, armoury.get(folded(one.name)), origin, one, overwrite=overwrite)
        change = ItemIn(item=merged.record, origin=merged.origin)
        planned.append((Line.of(merged, merged.record.summary), change if merged.must_store else None))
    return planned


def _boon_line(boon: BoonIn) -> Line:
    gist = ", ".join(filter(None, (boon.kind, str(boon.date or ""))))
    return Line(name=f"{boon.debtor} owes {boon.creditor}", outcome=Outcome.NEW, gist=gist)


def _plan_rules(data: bytes, game: Game) -> Preview:
    rules = rules_file.read(data)
    here, file = plain(game.chronicle_rules), plain(rules)
    lines = [
        Line(name=label(name), outcome=Outcome.UNCHANGED)
        if here[name] == value
        else Line(
            name=label(name),
            outcome=Outcome.CHANGED,
            changed=tuple(differences(label(name), here[name], value)),
        )
        for name, value in file.items()
    ]
    command = SetHouseRules(rules=rules) if here != file else None
    return Preview(format="a file of house rules", lines={"setting": lines}, command=command)
