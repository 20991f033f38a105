"""Small files that are costly to read. `python -m tests.safety.heavy_files` times taps during each."""

import io
import re
import tempfile
import time
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path

from larp.store.folder import DataFolder
from tests.exchange.files.troupe import repacked, workbook
from tests.safety.devices import tablet
from tests.server import Server, cookie_signer, token_for
from tests.table import Table

_ROSTER = [["Name", "Physical"], ["Ana", 7]]
_SHEET = "xl/worksheets/sheet1.xml"


def _with(part, end, more):
    return repacked(workbook(Roster=_ROSTER), {part: lambda xml: xml.replace(end, more + end, 1)})


def _shared_strings():
    kind = b"application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml"
    part = b'<Override PartName="/strings.xml" ContentType="%s"/>' % kind
    file = io.BytesIO(_with("[Content_Types].xml", b"<Override", part))
    table = b'<sst xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main">%s</sst>'
    with zipfile.ZipFile(file, "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("strings.xml", table % (b"<si><t>a</t></si>" * 10**6))
    return file.getvalue()


def coloured_last_column(rows):
    more = b"".join(b'<row r="%d"><c r="XFD%d" s="0"/></row>' % (row, row) for row in range(3, rows + 3))
    return _with(_SHEET, b"</sheetData>", more)


HEAVY = {
    "a million shared strings": _shared_strings,
    "4.5 million empty cells": lambda: _with(
        _SHEET, b"</sheetData>", b"<row>%s</row>" % (b"<c/>" * 4_500_000)
    ),
    "120,000 styles": lambda: _with(
        "xl/styles.xml", b"</cellXfs>", b'<xf numFmtId="0" fontId="0"/>' * 120_000
    ),
    "column XFD on 100,000 rows": lambda: coloured_last_column(100_000),
    "a key with 20,000 dots": lambda: b"most_damage = 4\n" + b"a." * 20_000 + b"a = 1",
    "30,000 unknown keys": lambda: (
        b'{"most_damage": 4%s}' % b"".join(b', "key%d": 1' % n for n in range(30_000))
    ),
}


def _measure(folder, store):
    table = Table(store)
    table.now = time.time()
    ana, nadia = table.add("Ana"), tablet(table, "Nadia")
    cookie = cookie_signer(store)({"device": token_for(table.engine, "organiser", "Olga")})
    with Server(folder) as server, ThreadPoolExecutor() as pool:
        nadia.connect(server.port)
        server.http.cookies.set("larp", cookie, domain="127.0.0.1")
        page = f"{server.url}/desk/import"
        form = {"csrf_token": re.search(r'"csrf_token" value="([^"]+)', server.http.get(page).text)[1]}
        sends = {name: {"url": page, "data": form, "files": {"file": make()}} for name, make in HEAVY.items()}
        sends["a stranger's 60 MB form"] = {"url": f"{server.url}/sign-in", "data": b"a&" * 30_000_000}
        for name, send in sends.items():
            began, waits = time.perf_counter(), []
            upload = pool.submit(server.http.post, **send)
            while not upload.done():
                tapped = time.perf_counter()
                nadia.do("adjust", character=ana, blood=len(waits) % 2, reason="A tap")
                waits.append(time.perf_counter() - tapped)
                time.sleep(0.02)
            took, status = time.perf_counter() - began, upload.result().status_code
            print(
                f"{name}: status {status} after {took:.1f} s; the slowest tap took {max(waits) * 1000:.0f} ms"
            )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        data = DataFolder(Path(scratch) / "data")
        with closing(data.open()) as opened:
            _measure(data, opened)
