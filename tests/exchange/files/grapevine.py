"""Invented Grapevine files, as XML and as binary, written with none of the code that reads them."""

import datetime
import struct
from dataclasses import dataclass, field
from xml.sax.saxutils import escape

TRAITS = ["Physical", "Social", "Mental", "Negative Physical", "Negative Social", "Negative Mental"]
OWNED = ["Merits", "Flaws", "Equipment", "Locations"]
LISTS = {
    "vampire": [*TRAITS, "Status", "Abilities", "Influences", "Backgrounds", "Health Levels", "Bonds",
                "Miscellaneous", "Derangements", "Disciplines", "Rituals", *OWNED],
    "mortal": [*TRAITS, "Abilities", "Influences", "Backgrounds", "Health Levels", "Humanity", "Derangements",
               "Numina", *OWNED],
    "item": ["Tempers", "Abilities", "Negatives", "Availability"],
}  # fmt: skip
WHEN = datetime.datetime(2024, 3, 19, 19, 30)


@dataclass
class Record:
    """A trait is a name, or (name, val), or (name, val, note). An entry is (date, change, type, reason)."""

    tag: str
    attributes: dict
    lists: dict = field(default_factory=dict)
    entries: list = field(default_factory=list)
    totals: tuple | None = None
    """Unspent and earned, if not those that the entries come to."""
    boons: list = field(default_factory=list)
    texts: dict = field(default_factory=dict)

    def traits(self, name):
        given = [(trait,) if isinstance(trait, str) else trait for trait in self.lists.get(name, [])]
        return [
            (trait[0], str(trait[1]) if trait[1:] else "1", trait[2] if trait[2:] else "") for trait in given
        ]

    def history(self):
        """Each entry with earned and unspent after it, and then the totals."""
        unspent = earned = 0
        lines = []
        for date, change, type, reason in self.entries:
            earned = {0: earned + change, 1: earned - change, 2: change}.get(type, earned)
            unspent = {
                0: unspent + change,
                1: unspent - change,
                3: unspent - change,
                4: unspent + change,
                5: change,
            }.get(type, unspent)
            lines.append((date, change, type, reason, earned, unspent))
        return lines, self.totals or (unspent, earned)


def record(tag, name, *, lists=None, entries=(), totals=None, boons=(), texts=None, **attributes):
    return Record(
        tag, {"name": name, **attributes}, lists or {}, list(entries), totals, list(boons), texts or {}
    )


def vampire(name, **given):
    usual = {"generation": 13, "blood": 10, "willpower": 2, "conscience": 3, "selfcontrol": 3, "courage": 3}
    return record("vampire", name, **usual | {"pathtraits": 4, "status": "Active", "startdate": WHEN} | given)


def day(month, day):
    return datetime.datetime(2024, month, day)


def a_chronicle():
    ada = vampire(
        "Ada Voß",
        clan="Tremere",
        sect="Camarilla",
        coterie="The Lamplighters",
        generation=10,
        blood=13,
        tempblood=7,
        willpower=4,
        path="Humanity",
        aura="Menace",
        aurabonus="+1",
        player="Renée",
        lists={
            "Physical": ["Brutal", ("Quick", 3)],
            "Social": [("Charming", 5)],
            "Mental": [("Alert", 4), ("Alert", 3, "at night")],
            "Negative Social": ["Tactless"],
            "Status": ["Acknowledged"],
            "Abilities": [("Dodge", 2), ("Occult", 4, "Wards")],
            "Backgrounds": [("Retainers", 2)],
            "Health Levels": [("Healthy", 3), ("Bruised", 3), ("Wounded", 2), "Incapacitated", "Torpor"],
            "Disciplines": [
                ("Auspex: Heightened Senses", 3, "basic"),
                ("Thaumaturgy: Path of Blood: Taste for Blood", 3, "basic"),
                ("Thaumaturgy: Path of Blood: Blood Rage", 3, "basic"),
                ("Tremere: A Trick of Our Own", 8),
            ],
            "Rituals": [("Basic: Devil's Touch", 2)],
            "Flaws": [("Enemy [ST]her sire[/ST]", "1-5")],
            "Equipment": ["Sword Cane", ("Chalk", 2)],
        },
        entries=[
            (day(1, 6), 10, 0, "Start"),
            (day(2, 3), 1.5, 0, "Cleaning <up>"),
            (day(2, 17), 3, 3, "Auspex"),
        ],
        boons=[
            ("Minor Boon", "Bo", True, day(2, 3), "A lift home"),
            ("Life Boon", "The Prince", False, day(1, 6), ""),
        ],
        texts={"biography": "Born in Köln.\n“Educated” there.", "notes": "Harpy. [ST]Spy.[/ST]"},
    )
    bo = vampire("Bo", npc="yes", boons=[("Minor Boon", "ada voß", False, day(2, 3), "A lift home")])
    cy = record(
        "mortal", "Cy", regnant="Ada Voß", humanity=5, willpower=1, conscience=2, selfcontrol=2, courage=2,
        blood=3, status="Active", startdate=WHEN,
        lists={"Numina": [("Disciplines: Potence: Prowess", 3, "basic")]},
    )  # fmt: skip
    cane = record(
        "item", "Sword Cane", type="Equipment", subtype="Weapon", bonus=2, damage="Lethal", amount=1,
        conceal="Jacket", lists={"Abilities": ["Staking"]}, texts={"appearance": "Ash, with a silver top."},
    )  # fmt: skip
    renee = record("player", "Renée", email="renee@example.org", texts={"address": "1 High Street"})
    return [renee, ada, record("werewolf", "Growler"), bo, cy, cane]


# XML


def _written(value):
    if isinstance(value, datetime.datetime):
        return f"{value.month}/{value.day}/{value.year}" + (f" {value:%I:%M:%S %p}" if value.hour else "")
    return escape(str(value), {'"': "&quot;"})


def _tag(tag, attributes, end=">"):
    given = "".join(f' {name}="{_written(value)}"' for name, value in attributes.items() if value != "")
    # Grapevine's own mistake.
    return f"<{tag}{given.replace('aurabonus', 'aura')}{end}"


def _text(name, text):
    return [f"<{name}>", f"  <![CDATA[{text}]]>", f"</{name}>"] if text else []


def as_xml(records, **game):
    lines = ['<?xml version="1.0"?>', _tag("grapevine", {"version": 3, **game})]
    for one in records:
        lines.append(_tag(one.tag, one.attributes))
        entries, (unspent, earned) = one.history()
        if one.tag != "item":
            lines.append(_tag("experience", {"unspent": unspent, "earned": earned}))
            names = ("date", "change", "type", "reason", "earned", "unspent")
            lines += [
                *(_tag("entry", dict(zip(names, entry, strict=True)), "/>") for entry in entries),
                "</experience>",
            ]
        for name in LISTS.get(one.tag, []):
            lines.append(_tag("traitlist", {"name": name, "abc": "yes", "display": 1}))
            lines += [
                _tag("trait", {"name": n, "val": "" if val == "1" else val, "note": note}, "/>")
                for n, val, note in one.traits(name)
            ]
            lines.append("</traitlist>")
        for type, partner, owed, date, description in one.boons:
            given = {"type": type, "partner": partner, "owed": "yes" if owed else "no", "date": date}
            lines += [_tag("boon", given), *_text("description", description), "</boon>"]
        lines += [*(line for name, text in one.texts.items() for line in _text(name, text)), f"</{one.tag}>"]
    return "\n".join([*lines, "</grapevine>", ""]).replace("\n", "\r\n").encode("cp1252")


# Binary


def shorts(*numbers):
    return struct.pack(f"<{len(numbers)}h", *numbers)


def strings(*texts):
    encoded = [text.replace("\n", "\r\n").encode("cp1252") for text in texts]
    return b"".join(shorts(len(text)) + text for text in encoded)


def _date(when=None):
    return struct.pack(
        "<d", (when - datetime.datetime(1899, 12, 30)) / datetime.timedelta(days=1) if when else 0
    )


def _counted(parts):
    return shorts(len(parts)) + b"".join(parts)


def _list(name="", traits=()):
    return (
        strings(name) + shorts(-1, 0, 0) + struct.pack("<i", 1) + _counted([strings(*one) for one in traits])
    )


def _binary_record(one):
    get = one.attributes.get

    def s(names, source=one.attributes):
        return strings(*(source.get(name, "") for name in names.split()))

    def rated(names):
        return b"".join(shorts(get(name, 0), get(f"temp{name}", get(name, 0))) for name in names.split())

    entries, totals = one.history()
    xp = struct.pack("<2f", *totals) + _counted(
        [
            _date(date) + struct.pack("<fi", change, type) + strings(reason) + struct.pack("<2f", *after)
            for date, change, type, reason, *after in entries
        ]
    )
    lists = b"".join(_list(name, one.traits(name)) for name in LISTS.get(one.tag, []))
    common = shorts(11, 11, 11) + s("player status id") + _date(get("startdate")) + s("narrator")
    common += shorts(-1 if get("npc") else 0) + _date(WHEN) + xp
    virtues = rated("conscience selfcontrol courage")
    boons = [
        strings(type, partner) + shorts(-owed) + _date(date) + strings(text)
        for type, partner, owed, date, text in one.boons
    ]
    parts = {
        "player": lambda: [
            s("name id email phone position status"),
            _date(WHEN),
            xp,
            s("address notes", one.texts),
        ],
        "item": lambda: [
            s("name type subtype"),
            shorts(0, get("bonus", 0)),
            s("damage"),
            shorts(get("amount", 0)),
            s("conceal"),
            lists,
            s("powers appearance notes", one.texts),
            _date(WHEN),
        ],
        "vampire": lambda: [
            shorts(2),
            s("name nature demeanor clan sect coterie sire"),
            shorts(get("generation", 0)),
            s("title"),
            rated("blood willpower"),
            virtues,
            s("path"),
            rated("pathtraits"),
            s("aura aurabonus"),
            common,
            lists,
            _counted(boons),
            s("biography notes", one.texts),
        ],
        "mortal": lambda: [
            shorts(4),
            s("name nature demeanor motivation association regnant title"),
            rated("willpower humanity"),
            virtues,
            rated("blood truefaith"),
            common,
            lists,
            s("other biography notes", one.texts),
        ],
        "werewolf": lambda: [
            shorts(3),
            s("name"),
            strings(*[""] * 10),
            bytes(20 + 12),
            common,
            _list() * 20,
            strings("", ""),
        ],
    }
    return b"".join(parts[one.tag]())


def as_binary(records, *, game=False, markers=("[ST]", "[/ST]"), version=3.0):
    """A game file also has one of each record that is only passed over."""

    def run(*tags):
        return _counted([_binary_record(one) for one in records if one.tag in tags])

    long, link = bytes(4), bytes(4) + _date(WHEN) + strings("a", "b")
    query = (
        strings("Active")
        + long
        + shorts(0)
        + strings("")
        + shorts(0)
        + _date()
        + _counted([strings("k") + long + shorts(0) + strings("") + bytes(8)])
    )
    people = run("player") + run("vampire", "mortal", "werewolf")
    start = strings("GVBG" if game else "GVBE") + struct.pack("<d", version)
    if not game:
        return start + shorts(0, 0, 0, 0) + people + shorts(0) + run("item") + shorts(0, 0, 0, 0, 0)
    rumor = strings("Whispers") + _date(WHEN) + long
    parts = [
        start,
        shorts(9),
        strings("Our game", *[""] * 6),
        shorts(-1, -1),
        strings(*markers),
        shorts(-1),
        strings("7,5,3", ""),
        _date(WHEN),
        _counted([_date(WHEN) + strings("7pm", "The hall", "")]),
        _counted([shorts(-1) + strings("Attendance") + long + bytes(4) + strings("")]),
        _counted([strings("Sheet") + shorts(0) + strings("", "", "")]),
        shorts(*[0] * 11),
        _list() * 2,
        people,
        _counted([query]),
        run("item"),
        _counted([strings("A rote") + shorts(1) + strings("") + _list() + strings("", "") + _date()]),
        _counted(
            [
                strings("Elysium", "")
                + shorts(0)
                + strings(*[""] * 4)
                + shorts(0, 0, 0)
                + _list()
                + strings(*[""] * 5)
                + _date()
            ]
        ),
        _counted(
            [
                _date(WHEN)
                + strings("Bo")
                + shorts(0)
                + _date()
                + _counted([strings("") + shorts(0, 0, 0, 0) + _counted([link]) + strings("", "")])
            ]
        ),
        _counted(
            [
                strings("A plot")
                + _date() * 2
                + strings("")
                + _date()
                + strings("")
                + _list()
                + _counted([_date() + _counted([link]) + strings("")])
            ]
        ),
        _counted(
            [
                rumor
                + strings("", "")
                + shorts(0)
                + _date()
                + query
                + _counted([shorts(1) + strings("Hush")]),
                rumor + strings("influences", "") + shorts(0) + _date() + shorts(0),
            ]
        ),
    ]
    return b"".join(parts)
