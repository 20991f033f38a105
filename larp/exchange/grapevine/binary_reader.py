"""Grapevine's binary files, which are what it saves unless told otherwise."""

from collections.abc import Callable

from larp.exchange.grapevine.cursor import Cursor
from larp.exchange.grapevine.folio import LISTS, Book, Debt, Entry, Experience, Folio, Trait, TraitList
from larp.exchange.grapevine.xml_reader import MENU_FILE
from larp.exchange.intake.contents import Unreadable, require_count
from larp.exchange.progress import Progress
from larp.rules.importing.origin import Markers

MAGIC = b"\x04\x00GVB"
RESAVE = "This file is from a Grapevine older than version 3. Open it in Grapevine 3 and save it again."

_OLDEST_WHOLE = 2.399
_KINDS = dict(
    enumerate(
        [
            "various",
            "vampire",
            "werewolf",
            "mortal",
            "changeling",
            "wraith",
            "mage",
            "fera",
            "various",
            "mummy",
            "kueijin",
            "hunter",
            "demon",
        ],
        start=1,
    )
)


def _rated(*names: str) -> str:
    return " ".join(f"{name}:I temp{name}:I" for name in names)


# Each field has its XML name, and is a string unless marked: a short, a date, a boolean or a long text.
_COMMON = "physicalmax:I socialmax:I mentalmax:I player status id startdate:D narrator npc:B lastmodified:D"
_VIRTUES = _rated("conscience", "selfcontrol", "courage")
_RECORDS = {
    "player": "name id email phone position status lastmodified:D :experience address:T notes:T",
    "item": "name type subtype level:I bonus:I damage amount:I conceal :lists powers:T appearance:T notes:T "
    "lastmodified:D",
    "vampire": f"name nature demeanor clan sect coterie sire generation:I title "
    f"{_rated('blood', 'willpower')} {_VIRTUES} path {_rated('pathtraits')} aura aurabonus {_COMMON} "
    ":experience :lists :boons biography:T notes:T",
    "mortal": f"name nature demeanor motivation association regnant title {_rated('willpower', 'humanity')} "
    f"{_VIRTUES} {_rated('blood', 'truefaith')} {_COMMON} :experience :lists other:T biography:T notes:T",
}
_ATTRIBUTES: dict[str, Callable[[Cursor], str]] = {
    "": Cursor.text,
    "I": lambda cursor: str(cursor.short()),
    "D": Cursor.date,
    "B": lambda cursor: "yes" if cursor.flag() else "",
}


def read_binary(data: bytes, progress: Progress) -> Book:
    cursor = Cursor(data)
    magic = cursor.text()
    if magic == "GVBM":
        raise Unreadable(MENU_FILE)
    if magic not in ("GVBG", "GVBE"):
        raise cursor.damaged("an unknown kind of file")
    version = round(cursor.double(), 3)
    if not 1 <= version < 10:
        raise cursor.damaged("no version number")
    book = Book(f"a binary Grapevine {'game' if magic == 'GVBG' else 'exchange'} file")
    if version < _OLDEST_WHOLE:
        _read_old_items(cursor, book, version, is_game=magic == "GVBG")
        return book
    if magic == "GVBG":
        cursor.skip("I S7 B2")
        book.markers = Markers(start=cursor.text(), end=cursor.text())
        cursor.skip("B S2 Calendar *Award *Template Apr")
    else:
        cursor.skip("*Calendar *Apr *Award *Template")
    _read_body(cursor, book, progress)
    if data[cursor.at :].strip(b"\x00\x1a\r\n "):
        book.remarks.append(f"The file goes on for {len(data) - cursor.at:,} bytes after its last record.")
    return book


def _read_old_items(cursor: Cursor, book: Book, version: float, *, is_game: bool) -> None:
    """Grapevine 3 ships its items in older files, of which nothing but items has today's layout."""
    before_players = 4 if version >= 2.397 else 1 if version >= 2.395 else 0
    if is_game or any(cursor.count() for _ in range(before_players + 3)):
        raise Unreadable(RESAVE)
    book.folios += (_folio(cursor, "item") for _ in range(cursor.count()))


def _read_body(cursor: Cursor, book: Book, progress: Progress) -> None:
    def each(stage: str, read: Callable[[], None]) -> None:
        count = cursor.count()
        require_count(count, stage)
        for done in range(count):
            progress(f"Reading the {stage}", done, count)
            read()

    each("players", lambda: book.folios.append(_folio(cursor, "player")))
    each("characters", lambda: _read_character(cursor, book))
    cursor.skip("*Query")
    each("items", lambda: book.folios.append(_folio(cursor, "item")))
    # We keep nothing from here on, but only reaching the end shows that the file is whole.
    for tag in ("rote", "location", "action", "plot", "rumor"):
        for _ in range(cursor.count()):
            progress("Reading the rest", cursor.at, len(cursor.data))
            book.skipped.append((tag, ""))
            if tag == "rumor":
                _skip_rumor(cursor)
            else:
                cursor.skip(tag)


def _skip_rumor(cursor: Cursor) -> None:
    cursor.skip("S D L")
    keyed = cursor.count()
    cursor.at += keyed
    cursor.skip("S B D *RumorText" if keyed else "S B D Query *RumorText")


def _read_character(cursor: Cursor, book: Book) -> None:
    tag = _KINDS.get(cursor.short())
    if tag is None:
        raise cursor.damaged("an unknown kind of character")
    if tag in _RECORDS:
        book.folios.append(_folio(cursor, tag))
    else:
        book.skipped.append((tag, cursor.text()))
        cursor.skip(tag)


def _folio(cursor: Cursor, tag: str) -> Folio:
    folio = Folio(tag)
    for field in _RECORDS[tag].split():
        name, _, form = field.partition(":")
        if form == "experience":
            folio.experience = Experience(cursor.amount(), cursor.amount(), _entries(cursor))
        elif form == "lists":
            folio.lists = [_trait_list(cursor, name) for name in LISTS[tag]]
        elif form == "boons":
            folio.boons = [_boon(cursor) for _ in range(cursor.count())]
        elif form == "T":
            folio.texts |= {name: text} if (text := cursor.text()) else {}
        elif value := _ATTRIBUTES[form](cursor):
            folio.attributes[name] = value
    return folio


def _entries(cursor: Cursor) -> list[Entry]:
    return [
        Entry(cursor.date(), cursor.amount(), cursor.long(), cursor.text(), cursor.amount(), cursor.amount())
        for _ in range(cursor.count())
    ]


def _trait_list(cursor: Cursor, name: str) -> TraitList:
    """A list is known by its place, whatever name was saved with it."""
    cursor.skip("S")
    found = TraitList(name, cursor.flag(), cursor.flag(), cursor.flag(), cursor.long())
    traits = [Trait(cursor.text(), cursor.text(), cursor.text()) for _ in range(cursor.count())]
    found.traits = [trait for trait in traits if trait.name]
    return found


def _boon(cursor: Cursor) -> Debt:
    return Debt(cursor.text(), cursor.text(), cursor.flag(), cursor.date(), cursor.text())
