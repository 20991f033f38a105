import json
import logging
import time

import pytest

from larp.rules.characters.cards import Card
from larp.rules.characters.pools import Spend
from larp.web import guessing, passwords
from larp.web.logs import keep_secrets_out
from larp.web.pacing import PHONE_ALLOWANCE, STAFF_ALLOWANCE, Pace, Rate
from tests.safety.devices import LOST, eventually, phone, tablet
from tests.safety.flood import flooding, spends
from tests.server import token_for


def test_a_burst_goes_at_once_and_a_flood_at_the_rate():
    pace, rate = Pace(), Rate(a_second=4, at_once=8)
    assert [pace.delay(rate, 1, now=100) for _ in range(10)] == [0] * 8 + [0.25, 0.5]
    assert pace.delay(rate, 8, now=200) == 0


def test_bad_messages_are_answered_or_dropped_and_the_server_says_nothing(table, server):
    (ana,) = table.cast(Ana={})
    nadia, anas = tablet(table, "Nadia", topics=["cast"]), phone(table, ana)
    nadia.connect(server.start().port)

    spend = {"do": "spend", "by": ana, "blood": 1}
    changes = (
        {"blood": 10**30},
        {"blood": float("nan")},
        {"blood": -1},
        {"note": "x" * 900_000},
        {"key": "k" * 101},
    )
    texts = [json.dumps(["command", spend | change]) for change in changes]
    texts += [f'["command",{"[" * depth}{"]" * depth}]' for depth in (13, 100_000)]
    texts += ['["command",{"blood":' + "9" * 5000 + "}]", '["command",{', '["abandon",7]']
    assert {nadia.answer_to(nadia.ask(text))["code"] for text in texts} == {"malformed"}

    for garbled in (
        "4",
        "42",
        "42{}",
        "42[]",
        "42[[]]",
        '42["connect"]',
        "49",
        "4x",
        "42/other,[1]",
        "431[]",
    ):
        nadia.socket.send(garbled)
    assert nadia.call("beat")["revision"]

    for device, allowance in ((anas, PHONE_ALLOWANCE), (nadia, STAFF_ALLOWANCE)):
        with pytest.raises(LOST):
            device.connect(server.port).do("spend", note="x" * allowance.largest_message)
    for garbled in ("", "not a packet"):
        anas.connect().socket.send(garbled)
        with pytest.raises(LOST):
            anas.call("beat")
    assert nadia.connect().views["cast"][ana]["blood"] == 10
    assert "Traceback" not in server.output, server.output


def test_a_flooding_phone_gets_its_allowance_and_no_more_while_a_tablet_plays(table, server):
    ana, bo = table.cast(Ana={}, Bo={})
    nadia, flooders = tablet(table, "Nadia"), (phone(table, ana), phone(table, ana))
    nadia.connect(server.start().port)
    rate, began = PHONE_ALLOWANCE.commands, time.monotonic()
    with (
        flooding(flooders[0].connect(server.port), spends) as first,
        flooding(flooders[1].connect(server.port), spends) as second,
    ):
        eventually(lambda: len(first + second) > rate.at_once + rate.a_second)
        for _ in range(50):
            assert nadia.do("gain", by=bo, blood=1)["ok"]
        assert (first + second).count("43") <= rate.at_once + rate.a_second * (time.monotonic() - began)


def test_a_fault_in_a_command_is_still_answered(app, table, monkeypatch):
    (ana,) = table.cast(Ana={})
    auth = {"token": token_for(table.engine, "narrator", "Nadia")}
    client = app.extensions["socketio"].test_client(app, auth=auth)
    monkeypatch.setattr(Spend, "apply", lambda *_: 1 / 0)
    assert client.emit("command", {"do": "spend", "by": ana, "blood": 1}, callback=True)["code"] == "fault"


def browser(app):
    client = app.test_client()
    client.get("/")
    return client


def test_one_clumsy_guest_does_not_lock_out_the_hall_behind_the_same_address(app, table):
    card, clumsy = table.game.get(Card, table.add("Ana")), browser(app)
    tries = [clumsy.post("/code", data={"code": "WRONG"}).status_code for _ in range(12)]
    assert tries == [401] * guessing.FROM_A_BROWSER.amount + [429] * 2
    assert clumsy.post("/code", data={"code": card.typed_code}).status_code == 429
    assert browser(app).post("/code", data={"code": card.typed_code}).location == "/me"


def test_throwing_cookies_away_stops_at_the_address_but_a_qr_always_works(app, table):
    card = table.game.get(Card, table.add("Ana"))
    for _ in range(guessing.CODES_FROM_AN_ADDRESS.amount):
        browser(app).post("/code", data={"code": "WRONG"})
    assert browser(app).post("/code", data={"code": card.typed_code}).status_code == 429
    assert browser(app).get(f"/c/{card.private_code}").status_code == 429
    assert browser(app).get(card.link("")).location == "/me"


def test_guessing_one_password_locks_no_other_name_or_address(app, monkeypatch):
    monkeypatch.setattr(passwords, "matches", lambda *_: False)

    def guess(name, address="127.0.0.1"):
        form = {"name": name, "password": "a guess"}
        return browser(app).post("/sign-in", data=form, environ_base={"REMOTE_ADDR": address}).status_code

    assert {guess("Olga") for _ in range(guessing.AT_A_NAME_FROM_AN_ADDRESS.amount)} == {401}
    assert (guess(" OLGA "), guess("Omar"), guess("Olga", "127.0.0.2")) == (429, 401, 401)


def test_a_cards_secret_stays_out_of_referers_and_logs(app, table, caplog, monkeypatch):
    card = table.game.get(Card, table.add("Ana"))
    scanned = app.test_client().get(card.link(""))
    assert scanned.headers["Referrer-Policy"] in ("strict-origin", "no-referrer")
    assert card.secret not in scanned.location

    keep_secrets_out()
    app.config["PROPAGATE_EXCEPTIONS"] = False
    monkeypatch.setattr("larp.web.entrance.find_card", lambda *_: 1 / 0)
    assert app.test_client().get(card.link("")).status_code == 500
    logging.getLogger("gunicorn.access").warning('"%(r)s" 302', {"r": f"GET {card.link('')} HTTP/1.1"})
    assert caplog.text.count("/c/...") == 2
    assert card.secret not in caplog.text


def test_the_api_refuses_too_large_a_body(app, table):
    headers = {"Authorization": f"Bearer {token_for(table.engine, 'narrator', 'Nadia')}"}
    body = {"do": "spend", "note": "x" * STAFF_ALLOWANCE.largest_message}
    assert app.test_client().post("/api/commands", json=body, headers=headers).status_code == 413
