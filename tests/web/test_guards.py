import re

import pytest

from larp.rules.characters.cards import Card
from tests.server import token_for
from tests.table import ORGANISER

OPEN_TO_ALL = {"static", "entrance"}


def every_route(app, id):
    for rule in app.url_map.iter_rules():
        if rule.endpoint.split(".")[0] not in OPEN_TO_ALL:
            path = re.sub(r"<(?:any\()(\w+)[^>]*>", r"\1", rule.rule)
            path = re.sub(r"<[^>]+>", id, re.sub(r"<int[:(][^>]+>", "1", path))
            yield from ((method, path) for method in rule.methods - {"HEAD", "OPTIONS"})


def test_a_stranger_learns_nothing_from_any_route(table, app, desk):
    table.do("describe_chronicle", ORGANISER, name="Ashes")
    ana, stranger = table.add("Anastasia", player="Maya"), app.test_client()
    for method, path in [*every_route(app, ana), ("GET", "/"), ("GET", "/sign-in"), ("GET", "/nowhere")]:
        page = stranger.open(path, method=method, follow_redirects=True)
        assert page.status_code in (401, 404) or page.request.path in ("/", "/sign-in"), path
        assert not re.search("Anastasia|Maya|Olga|Ashes", page.text), path


def test_a_stranger_gets_no_socket(app):
    socketio = app.extensions["socketio"]
    assert not socketio.test_client(app).is_connected()
    assert not socketio.test_client(app, auth={"token": "guess"}).is_connected()


@pytest.mark.parametrize("role", ["door", "player"])
def test_the_desk_and_the_console_are_shut_to_the_door_and_to_players(table, app, signed_in, role):
    ana = table.add("Ana")
    client = signed_in("door") if role == "door" else app.test_client()
    client.get(table.game.get(Card, ana).link(""))
    for method, path in every_route(app, ana):
        if path.startswith(("/desk", "/console")):
            assert client.open(path, method=method).status_code == 403, path


def test_a_narrator_can_change_nothing_from_the_desk_but_totals_from_paper(table, app, signed_in):
    ana, narrator = table.add("Ana"), signed_in("narrator")
    for method, path in every_route(app, ana):
        if path.startswith("/desk") and method == "POST" and path != "/desk/catch-up":
            assert narrator.post(path).status_code == 403, path


def test_a_form_without_its_token_is_refused(table, app, desk):
    app.config["WTF_CSRF_ENABLED"] = True
    assert desk.post("/desk/staff/invitations", data={"role": "organiser"}).status_code == 400
    token = re.search(r'name="csrf_token" value="([^"]+)"', desk.get("/desk/staff").text)[1]
    assert desk.post("/desk/staff/invitations", data={"role": "door", "csrf_token": token}).status_code == 200


def test_pages_allow_no_inline_or_outside_script_and_send_no_path_as_referrer(desk):
    headers = desk.get("/console").headers
    assert headers["Content-Security-Policy"].startswith("default-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert (headers["Referrer-Policy"], headers["Cache-Control"]) == ("strict-origin", "no-store")


def test_the_api_takes_a_token_and_never_a_cookie(table, app, desk):
    ana = table.add("Ana")
    spend = {"do": "spend", "by": ana, "blood": 1, "key": "once"}
    assert desk.post("/api/commands", json=spend).status_code == 401
    program, bearer = (
        app.test_client(),
        {"Authorization": f"Bearer {token_for(table.engine, 'narrator', 'Bot')}"},
    )
    assert all(program.post("/api/commands", json=spend, headers=bearer).json["ok"] for _ in range(2))
    assert program.get(f"/api/views/character/{ana}", headers=bearer).json["blood"] == 9
    assert program.post("/api/commands", json={"do": "close_night"}, headers=bearer).status_code == 403
    assert program.post("/api/commands", data="{", headers=bearer).json["code"] == "malformed"


def test_a_socket_watches_gives_commands_and_is_answered_for_nonsense(table, app, signed_in):
    ana = table.add("Ana")
    socket = app.extensions["socketio"].test_client(app, flask_test_client=signed_in("narrator"))
    socket.emit("watch", ["cast", 7, None])
    assert socket.emit("command", {"do": "spend", "by": ana, "blood": 1}, callback=True)["ok"]
    first, change = (event["args"][0] for event in socket.get_received())
    assert (first["views"]["cast"][ana]["blood"], change["parts"]["cast"][ana]["blood"]) == (10, 9)
    assert socket.emit("command", "spend", callback=True)["code"] == "malformed"
    assert socket.emit("command", callback=True)["code"] == "malformed"
