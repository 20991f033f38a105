"""XP, the log and the night's report, read back as their users would."""

import csv
import datetime
import io
import json
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from larp.exchange import exports
from larp.exchange.period import period_of
from larp.exchange.report import report_of
from larp.exchange.spreadsheet import unguarded
from tests.table import ORGANISER, OTHER_NARRATOR


def read_csv(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def exported(table, what, format, night=None, first=None, last=None):
    return exports.export(table.game, table.store, what, format, period_of(table.game, night, first, last))


def xp_rows(table, format, **period):
    """The same six values from any of the three formats."""
    data = exported(table, "xp", format, **period)
    if format == "csv":
        rows = [[unguarded(cell) for cell in row.values()] for row in read_csv(data)]
    elif format == "json":
        rows = [list(row.values())[:6] for row in json.loads(data, parse_float=Decimal)["xp"]]
    else:
        _, *cells = load_workbook(io.BytesIO(data)).active.values
        rows = [[str(date.date()), player or "", *rest] for date, player, *rest in cells]
    return [(a, b, c, Decimal(str(amount)), d, Decimal(str(balance))) for a, b, c, amount, d, balance in rows]


@pytest.fixture
def two_nights(table):
    ana = table.add("=Ana", player="Zoë")
    table.do(
        "award_night", ORGANISER, night=table.do("close_night", ORGANISER), awards={ana: {"Roleplaying": 1.5}}
    )
    table.open_night("2027-02-13")
    table.do("check_in", character=ana)
    table.do("buy", character=ana, ware="trait", name="social")
    table.add("Bo")
    table.do("award_night", ORGANISER, night=table.do("close_night", ORGANISER))
    return table


def test_xp_as_csv(two_nights):
    assert exported(two_nights, "xp", "csv").decode("utf-8-sig").splitlines() == [
        "date,player,character,amount,reason,balance",
        "2027-01-09,Zoë,'=Ana,1,Attendance,1",
        "2027-01-09,Zoë,'=Ana,1.5,Roleplaying,2.5",
        "2027-02-13,Zoë,'=Ana,-1,Social 6,1.5",
        "2027-02-13,Zoë,'=Ana,1,Attendance,2.5",
        "2027-02-13,,Bo,1,Attendance,1",
    ]


@pytest.mark.parametrize(
    ("period", "balances"),
    [
        ({"night": "2027-01-09"}, [1, 2.5]),
        ({"night": "last"}, [1.5, 2.5, 1]),
        ({"first": "2027-02-13"}, [1.5, 2.5, 1]),
        ({"first": "2027-01-09", "last": "2027-02-12"}, [1, 2.5]),
        ({"last": "2026-12-31"}, []),
    ],
)
@pytest.mark.parametrize("format", exports.FORMATS["xp"])
def test_a_balance_counts_what_came_before_the_period(two_nights, period, balances, format):
    assert [row[-1] for row in xp_rows(two_nights, format, **period)] == balances


def test_any_ledger_comes_back_from_every_format(table):
    ana = table.add('-Ana, "the Élder"', player="+Pat")
    amounts = st.decimals(-9_999, 9_999, places=6).filter(bool)
    reasons = st.text("=+-@'\",;\n é漢#N/A1", min_size=1, max_size=8).map(str.strip).filter(bool)

    @settings(max_examples=25)
    @given(amounts, reasons)
    def comes_back(amount, reason):
        table.do("correct_xp", ORGANISER, character=ana, amount=str(amount), reason=reason)
        expected = ("2027-01-09", "+Pat", table[ana].name, amount, reason, table[ana].xp_unspent)
        for format in exports.FORMATS["xp"]:
            assert xp_rows(table, format)[-1] == expected

    comes_back()


def test_the_log_keeps_what_was_undone_and_marks_it(table):
    ana = table.add("Ana")
    table.do("spend", by=ana, blood=1)
    table.do("undo")
    table.do("close_night", ORGANISER)
    table.open_night("2027-02-13")
    rows = read_csv(exported(table, "log", "csv", night="2027-01-09"))
    spent, undone = (row for row in rows if row["event"] in ("spent", "undone"))
    assert (spent["who"], spent["characters"], spent["undone_by"]) == ("Nadia", "Ana", undone["entry"])
    assert {row["night"] for row in rows} == {"2027-01-09"}
    lines = json.loads(exported(table, "log", "json", night="2027-01-09"))["log"]
    assert [line["sentence"] for line in lines] == [row["sentence"] for row in rows]
    assert datetime.datetime.fromisoformat(lines[0]["time"]).timestamp() == table.now
    assert [row["sentence"] for row in read_csv(exported(table, "log", "csv"))] == table.log


def test_the_report_counts_what_happened_and_nothing_that_was_undone(table):
    ana, bo, cy = table.cast(Ana={"abilities": {"Brawl": 1}, "player": "Pat"}, Bo={}, Cy={"health_levels": 1})
    table.wait(20)
    brawl = table.do("open_challenge", by=ana, against=bo, category="physical", ability="Brawl")
    table.do("open_challenge", OTHER_NARRATOR, by=cy, difficulty=5, category="mental")
    table.step("throw", challenge=brawl, result="lose")
    table.step("retest", challenge=brawl, by=ana, level="skill")
    table.step("throw", challenge=brawl, result="win")
    table.step("accept", challenge=brawl)
    table.step("call_off")
    table.wait(20)
    table.do("frenzy_test", cast=[bo], kind="rage", difficulty=3)
    table.lose()
    table.do("deal_damage", to=cy, amount=1, harm="aggravated")
    table.do("undo")
    table.do("deal_damage", to=cy, amount=1, harm="lethal")
    table.wait(3 * 24 * 60)
    table.do("award_night", ORGANISER, night=table.do("close_night", ORGANISER), awards={ana: {"Heroism": 1}})

    report = report_of(table.game, table.store, table.game.latest_night)
    assert [(one.name, one.player, one.challenges, one.xp) for one in report.guests] == [
        ("Ana", "Pat", 1, 2),
        ("Bo", "", 2, 1),
        ("Cy", "", 1, 1),
    ]
    assert [(one.narrator, one.retests, one.result) for one in report.challenges[:2]] == [
        ("Nadia", 1, "Bo accepts. Ana wins."),
        ("Niko", 0, "Called off."),
    ]
    assert [one.sentence for one in (*report.frenzies, *report.torpors, *report.deaths)] == [
        "Bo is in a rage frenzy.",
        "Cy is in torpor.",
    ]
    assert (report.xp, report.bar_minutes) == (4, 5)
    assert [bar.challenges for bar in report.bars] == [0, 0, 0, 0, 2, 0, 0, 0, 1]


# The command line


@pytest.mark.parametrize(
    ("what", "format"), [(what, one) for what, all in exports.FORMATS.items() for one in all]
)
def test_every_export_works_while_a_server_holds_the_data(two_nights, folder, cli, what, format):
    with folder.held():
        result = cli("export", what, "--format", format)
    assert (result.exit_code, bool(result.stdout_bytes)) == (0, True), result.stderr
    assert two_nights.store.head().revision == two_nights.engine.world.revision


def test_a_files_ending_gives_the_format(two_nights, cli, tmp_path):
    result = cli("export", "xp", "--night", "last", "-o", tmp_path / "February.XLSX")
    assert (result.exit_code, result.stdout) == (0, "")
    assert load_workbook(io.BytesIO((tmp_path / "February.XLSX").read_bytes())).active.max_row == 4


def test_an_empty_chronicle_exports_its_header(cli):
    written = cli("export", "xp").stdout_bytes.decode("utf-8-sig")
    assert written == "date,player,character,amount,reason,balance\r\n"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["xp", "--format", "gex"], "comes as csv, xlsx or json, not gex"),
        (["xp", "--night", "2027-01-10"], "No night was played on 2027-01-10"),
        (["log", "--from", "01/02/2027"], "Write it as 2026-03-07"),
        (["xp", "--from", "2027-02-01", "--to", "2027-01-01"], "before it begins"),
        (["rules", "--night", "last"], "Only xp and log"),
    ],
)
def test_a_mistake_is_named_and_spoils_no_file(two_nights, cli, tmp_path, arguments, cause):
    file = tmp_path / "kept.txt"
    file.write_text("Last month's")
    result = cli("export", *arguments, "-o", file)
    assert (result.exit_code, file.read_text()) == (1, "Last month's")
    assert cause in result.stderr
