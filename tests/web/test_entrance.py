import re

import pytest

from larp.rules.characters.cards import Card
from larp.rules.core.actor import COMMAND_LINE, Role
from larp.store.access import Device, Staff
from larp.web.invitations import invitation_path

PASSWORD = "a long night"


@pytest.fixture
def stranger(app):
    return app.test_client()


def set_up(table, client, name="Olga"):
    link = invitation_path(table.engine, COMMAND_LINE, Role.ORGANISER)
    return link, client.post(link, data={"name": name, "password": PASSWORD}, follow_redirects=True)


def invite(desk, **form):
    return re.search(r"/join/[\w-]+", desk.post("/desk/staff/invitations", data=form).text)[0]


def test_the_set_up_link_makes_an_organiser_once_and_stores_no_password(table, app, stranger):
    link, landed = set_up(table, stranger)
    assert landed.request.path == "/desk/"
    assert app.test_client().post(link, data={"name": "Eve", "password": PASSWORD}).status_code == 410
    (olga,) = table.game.all(Staff)
    assert olga.password_hash.startswith("scrypt:") and PASSWORD not in str(table.state())


def test_a_short_password_is_refused_and_the_link_still_works(table, stranger):
    link = invitation_path(table.engine, COMMAND_LINE, Role.ORGANISER)
    assert "8 to 200 characters" in stranger.post(link, data={"name": "Olga", "password": "short"}).text
    assert stranger.post(link, data={"name": "Olga", "password": PASSWORD}).status_code == 302


def test_an_organiser_signs_in_by_password(table, app, stranger):
    set_up(table, app.test_client())
    wrong, unknown = (
        stranger.post("/sign-in", data={"name": name, "password": "guess"}) for name in ("Olga", "Eve")
    )
    assert wrong.status_code == unknown.status_code == 401
    stranger.post("/sign-in", data={"name": " olga", "password": PASSWORD})
    assert stranger.get("/desk/").status_code == 200
    stranger.post("/sign-out")
    assert stranger.get("/desk/").status_code == 302
    assert len(table.game.all(Device)) == 1


def test_an_invitation_survives_a_preview_works_once_and_expires(table, desk, app, stranger):
    link, stale = invite(desk, role="narrator"), invite(desk, role="door")
    assert stranger.get(link).status_code == stranger.head(link).status_code == 200
    assert stranger.post(link, data={"name": "Nadia"}, follow_redirects=True).request.path == "/console"
    assert app.test_client().post(link, data={"name": "Eve"}).status_code == 410
    table.wait(13 * 60)
    assert app.test_client().get(stale).status_code == 410


def test_a_newcomer_cannot_pass_for_someone_on_staff(desk, stranger):
    assert "already called" in stranger.post(invite(desk, role="narrator"), data={"name": "OLGA"}).text


def test_a_lost_tablet_is_signed_out_and_its_socket_dropped(table, app, desk, signed_in):
    tablet = signed_in("narrator", "Nadia")
    socket = app.extensions["socketio"].test_client(app, flask_test_client=tablet)
    assert socket.is_connected()
    desk.post(f"/desk/staff/devices/{table.game.all(Device)[-1].id}/sign-out")
    assert not socket.is_connected()
    assert tablet.get("/console").status_code == 302


def test_the_last_organiser_cannot_be_removed(table, desk):
    assert "only organiser" in desk.post(f"/desk/staff/{table.game.all(Staff)[0].id}/remove").text


def test_a_card_opens_its_player_s_page_with_or_without_a_night(table, stranger):
    ana = table.add("Ana", check_in=False)
    page = stranger.get(table.game.get(Card, ana).link(""), follow_redirects=True)
    assert page.request.path == "/me" and "Ana" in page.text


def test_the_private_code_works_as_typed_and_the_public_code_never_does(table, stranger):
    ana = table.add("Ana")
    assert stranger.post("/code", data={"code": table[ana].public_code}).status_code == 401
    typed = f" {table.game.get(Card, ana).typed_code.lower().replace('-', ' ')} "
    assert stranger.post("/code", data={"code": typed}).location == "/me"


def test_guessing_codes_is_rate_limited(table, stranger):
    table.add("Ana")
    statuses = [stranger.post("/code", data={"code": f"GUESS{n}"}).status_code for n in range(200)]
    assert statuses[0] == 401 and statuses[-1] == 429


def test_a_reissue_stops_the_old_link_the_old_code_and_the_phone(table, stranger):
    ana = table.add("Ana")
    old = table.game.get(Card, ana)
    stranger.get(old.link(""))
    table.do("reissue_card", character=ana)
    assert stranger.get("/me").status_code == 302
    assert stranger.get(old.link("")).status_code == 401
    assert stranger.post("/code", data={"code": old.typed_code}).status_code == 401


@pytest.mark.parametrize(("role", "place"), [("narrator", "/console#/pick/"), ("door", "/door#/guest/")])
def test_staff_who_scan_a_card_land_on_that_character_and_stay_staff(table, signed_in, role, place):
    ana, device = table.add("Ana"), signed_in(role)
    assert device.get(table.game.get(Card, ana).link("")).location == place + ana
    assert device.get("/door").status_code == 200
