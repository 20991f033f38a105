"""From a file to its preview and its command. Both are made in one pass, so they can't disagree."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from larp.exchange.intake.boons import unrecorded
from larp.exchange.intake.characters import CharacterPlanner, Planned
from larp.exchange.intake.contents import Contents, Incoming, Problem, Unreadable, quoted
from larp.exchange.intake.matching import Match
from larp.exchange.intake.merging import differences, label, merge_record, plain
from larp.exchange.intake.players import PlayerPlanner
from larp.exchange.intake.preview import Answers, Line, Outcome, Preview
from larp.exchange.intake.unplayed import unplayed
from larp.exchange.progress import Progress, tracked, unwatched
from larp.exchange.upload_reader import Reader, read_here
from larp.rules.core.limits import ANY_LIST
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.rules.importing.applying import BoonIn, ImportFile, ItemIn, boons_ever, residents
from larp.rules.importing.origin import THE_MARKERS, Markers, Origin, item_id
from larp.rules.model.items import Item
from larp.rules.night.books import ChooseBook, consequences, rules_on_adopting
from larp.rules.night.settings import SetHouseRules
from larp.rules.rulebook.house import HouseRules
from larp.store.store import Store

R = TypeVar("R", bound=Incoming)


def plan(
    data: bytes,
    game: Game,
    store: Store,
    *,
    overwrite: bool = False,
    progress: Progress = unwatched,
    answers: Answers | None = None,
    book: str = "",
    reader: Reader = read_here,
) -> Preview:
    """Changes nothing. With `overwrite`, the file also undoes what was changed here since the last import.

    `answers` are to an earlier preview's questions. With `book`, the chronicle changes to that rule set too.
    """
    first = ChooseBook(ruleset=book) if book and book != game.chronicle_rules.ruleset else None
    if first:
        game = game.trial()
        first.apply(game)
    contents = reader(data, game, progress)
    if isinstance(contents, HouseRules):
        if first:
            raise Unreadable("This is a file of rules, which names its own book.")
        return _plan_rules(contents, game)
    preview = Preview(format=contents.format, problems=contents.problems)
    if not any((contents.characters, contents.players, contents.items, contents.skipped, preview.blockers)):
        raise Unreadable(f"This is {contents.format}, but it holds no characters.")
    if contents.book != game.chronicle_rules.ruleset and not (residents(game) or game.open_night):
        preview.book_offered = contents.book
    planner = CharacterPlanner(game, store, overwrite=overwrite, answers=answers)
    incoming = _once_each(contents.characters, contents)
    if preview.blockers:
        return preview
    matches = planner.matches(incoming)
    people = PlayerPlanner(game, answers or {}, overwrite=overwrite)
    people.match(_once_each(contents.players, contents), matches, progress)
    planner.speller.player = people.name_here
    characters = [
        one for match in tracked(matches, "Comparing sheets", progress) for one in _planned(planner, match)
    ]
    sheets = [change for _, change in characters if change]
    players = people.plan(change.player for change in sheets)
    items = _plan_items(_once_each(contents.items, contents), game, overwrite, progress)
    named = [
        replace(one, debtor=planner.name_here(one.debtor), creditor=planner.name_here(one.creditor))
        for one in contents.boons
    ]
    boons = unrecorded(game, named, planner.name_here)
    preview.lines = {
        "character": [line for line, _ in characters],
        "player": [line for line, _ in players],
        "item": [line for line, _ in items],
        "boon": [_boon_line(boon) for boon in boons],
    }
    if not contents.players and all(line.outcome is not Outcome.CHANGED for line in preview.lines["player"]):
        preview.implied = ("player",)
    preview.missing = (
        [one.sheet.name for one in planner.matcher.missing(incoming[0].source)] if incoming else []
    )
    for name, character in planner.matcher.merged_away.items():
        contents.note(name, f"Skipped, since it was merged here into {character.sheet.name}.")
    for sentence in unplayed([one.sheet for one in sheets], game.chronicle_rules):
        contents.note("", sentence)
    markers = game.find(Markers, THE_MARKERS) or Markers()
    command = ImportFile(
        summary="",
        characters=tuple(sheets),
        players=tuple(change for _, change in players if change),
        items=tuple(change for _, change in items if change),
        boons=tuple(boons),
        boons_seen=len(boons_ever(game)) if boons else 0,
        markers=contents.markers if contents.markers != markers else None,
        first=first,
    )
    if command != ImportFile(summary="") and not preview.blockers:
        preview.command = replace(command, summary=f"Imported {preview.summary} from {contents.format}.")
    return preview


def _planned(planner: CharacterPlanner, match: Match) -> Iterator[Planned]:
    line, change = planner.plan(match.one, match.character)
    yield replace(line, questions=(*filter(None, [match.question]), *line.questions)), change
    if match.replaces and not match.replaces.sheet.retired:
        yield planner.retire(match.replaces)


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


def _plan_rules(rules: HouseRules, game: Game) -> Preview:
    rules, preview = rules_on_adopting(game, rules), Preview(format="a file of rules")
    if rules.ruleset != game.chronicle_rules.ruleset:
        try:
            SetHouseRules(rules=rules).apply(game.trial())
        except Refusal as refusal:
            return replace(preview, problems=[Problem("", refusal.sentence, blocks=True)])
        line = Line(name="The book", outcome=Outcome.CHANGED, remarks=tuple(consequences(game, rules)))
        return replace(preview, lines={"setting": [line]}, command=SetHouseRules(rules=rules))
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
    return replace(preview, lines={"setting": lines}, command=command)
