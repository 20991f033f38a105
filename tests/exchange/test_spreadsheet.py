import csv
import datetime
import io
from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import load_workbook

from larp.exchange.spreadsheet import csv_bytes, unguarded, xlsx_bytes

LIKE_FORMULAS = ["=1+1", "+Ana", "-Bo-", "@SUM(A1)", "\t=1", "  =1", "＝1"]


def read_csv(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def test_csv_has_the_mark_and_line_ends_that_excel_expects():
    assert csv_bytes(["name"], [["Zoë"]]) == b"\xef\xbb\xbfname\r\nZo\xc3\xab\r\n"


@pytest.mark.parametrize("text", LIKE_FORMULAS)
def test_text_like_a_formula_stays_text(text):
    assert read_csv(csv_bytes(["name"], [[text]]))[1] == [f"'{text}"]
    cell = load_workbook(io.BytesIO(xlsx_bytes(["name"], [[text]]))).active["A2"]
    assert (cell.value, cell.data_type, cell.quotePrefix) == (text, "s", True)


def test_numbers_and_dates_stay_what_they_are():
    row = [Decimal("-2.50"), Decimal("1E+2"), -3, datetime.date(2026, 3, 7), None]
    assert read_csv(csv_bytes("abcde", [row]))[1] == ["-2.5", "100", "-3", "2026-03-07", ""]
    _, cells = load_workbook(io.BytesIO(xlsx_bytes("abcde", [row]))).active.values
    assert cells == (-2.5, 100, -3, datetime.datetime(2026, 3, 7), None)


@settings(derandomize=True, deadline=None)
@given(st.lists(st.text("'=+-@ \t\r\n,\";aé", max_size=6), min_size=2, max_size=2))
def test_any_text_comes_back_from_csv(row):
    assert [unguarded(cell) for cell in read_csv(csv_bytes("ab", [row]))[1]] == row
