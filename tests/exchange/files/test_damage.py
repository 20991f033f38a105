"""Files that are cut short or have bytes flipped are refused with a sentence, or give sound sheets."""

import csv
import io
import random
import re
from collections import Counter

import msgspec
import pytest

from larp.exchange.characters.export import FORMATS
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.rules.model.character import Character
from larp.rules.model.sheet import Sheet
from tests.exchange.files.grapevine import a_chronicle, as_binary, as_xml
from tests.exchange.files.troupe import CLEAN, repacked, workbook
from tests.table import ORGANISER

TRIES = 60
# With the time of saving in it, each run would damage other bytes.
WORKBOOK = repacked(
    workbook(Roster=csv.reader(io.StringIO(CLEAN.decode()))),
    {"docProps/core.xml": lambda xml: re.sub(rb"\d{4}-[\dT:-]+Z", b"2027-01-02T19:00:00Z", xml)},
)


def damaged(file, chance):
    data = bytearray(file)
    at = chance.randrange(len(data))
    match chance.randrange(4):
        case 0:
            del data[at:]
        case 1:
            del data[at : at + chance.randint(1, 40)]
        case 2:
            data[at] ^= 1 << chance.randrange(8)
        case _:
            for _ in range(chance.randint(1, 4)):
                data[chance.randrange(len(data))] = chance.choice(b'\x00\xff\x7f"<>,-09[{\n')
    return bytes(data)


@pytest.mark.parametrize("kind", ["roster", "utf-16", "xlsx", "sheet", "xml", "binary", "game", *FORMATS])
def test_damage_gives_a_refusal_or_a_valid_import(troupe, another, kind):
    with another() as source:
        source.take(as_xml(a_chronicle()))
        source.edit("Bo", pronouns="he/him", attributes={"Wits": 3})
        files = {
            "roster": CLEAN,
            "utf-16": CLEAN.decode().encode("utf-16"),
            "xlsx": WORKBOOK,
            "xml": as_xml(a_chronicle()),
            "binary": as_binary(a_chronicle()),
            "game": as_binary(a_chronicle(), game=True),
        } | {format: source.export(format) for format in FORMATS}
    chance, outcomes = random.Random(kind), Counter()
    for _ in range(TRIES):
        if kind == "sheet":  # Inside the zip, where its checksum doesn't catch the damage first.
            file = repacked(WORKBOOK, {"xl/worksheets/sheet1.xml": lambda xml: damaged(xml, chance)})
        else:
            file = damaged(files[kind], chance)
        try:
            preview = troupe.preview(file)
        except Refusal as refusal:
            assert refusal.sentence.endswith((".", "?")), refusal.sentence
            outcomes["refused"] += 1
            continue
        assert not (preview.blockers and preview.command)
        outcomes["refused" if preview.blockers else "imported"] += 1
        if preview.command:
            troupe.table.do(preview.command, ORGANISER)
    # A zip's checksums catch nearly all damage.
    assert outcomes["refused"] and (outcomes["imported"] or kind == "xlsx"), outcomes

    assert troupe.table.store.world().live[Character.KIND] == troupe.table.engine.world.live[Character.KIND]
    for sheet, *_ in troupe.everyone():
        assert parse(Sheet, msgspec.json.decode(msgspec.json.encode(sheet))) == sheet
    for format in FORMATS:
        assert not troupe.preview(troupe.export(format)).blockers
