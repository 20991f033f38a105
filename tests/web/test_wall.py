import re

import pytest

from larp.play.feeds import snapshot
from tests.table import NARRATOR, ORGANISER


@pytest.fixture
def wall(table, app):
    """The words on the wall, as a TV with no cookie is sent them."""
    table.do("open_wall")
    path = snapshot(table.engine, NARRATOR, "wall")["path"]

    def words():
        page = app.test_client().get(f"{path.lower()}?news")
        return (
            " ".join(re.sub(r"<[^>]*>", " ", page.text).split())
            if page.status_code == 200
            else page.status_code
        )

    return words


def test_between_fights_it_has_the_name_and_only_notices_to_everyone(table, wall):
    table.do("describe_chronicle", ORGANISER, name="<Ashes>", wifi_name="Elysium", wifi_password="hunter2")
    ana = table.add("Ana")
    table.do("send_notice", text="Court at ten. [ST]An ambush.[/ST]")
    table.do("send_notice", text="Your sire calls.", character=ana)
    assert wall().startswith("&lt;Ashes&gt; Court at ten. Join the Wi-Fi Elysium Scan")
    assert "hunter2" not in wall()


def test_a_revoked_link_shows_nothing_even_once_there_is_a_new_one(table, wall):
    table.do("revoke_wall")
    assert wall() == 404
    table.do("open_wall")
    assert wall() == 404


def test_a_fight_shows_its_round_and_order_as_it_goes(table, wall):
    cast = table.cast(Ana={"physical": 9}, Bo={"physical": 7}, Cy={"physical": 3})
    table.do("start_fight", cast=cast)
    assert wall() == "Round 1 Now Ana Next Bo Then Cy"
    table.do("hold_turn", by=cast[0], round=1, turn="action")
    assert wall() == "Round 1 Now Bo Next Cy Holding Ana"


def test_it_tells_nothing_of_hiders_masks_bombs_or_extra_actions_to_come(table, wall):
    ana, bo, cy = table.cast(
        Ana={"physical": 9, "disciplines": {"Celerity": 3}},
        Bo={"physical": 7, "disciplines": {"Obfuscate": 3}},
        Cy={"physical": 3, "disciplines": {"Obfuscate": 3}},
    )
    table.do("use_power", by=bo, power="Unseen Presence")
    table.do("use_power", by=cy, power="Mask of a Thousand Faces", difficulty=5, face="A waiter")
    table.win()
    table.do("start_fight", cast=[bo, ana, cy])
    before = wall()
    table.do("use_celerity", by=ana)
    table.do("add_turn", by=ana, tick="explosives", label="Grenade")
    table.do("deal_damage", to=cy, amount=2, harm="lethal")
    assert wall() == before == "Round 1 Now Ana Next A waiter"


def test_a_fight_in_a_side_room_is_kept_off_until_a_narrator_shows_it(table, wall):
    cast = table.cast(Ana={"physical": 9}, Bo={})
    quiet = wall()
    table.do("move_to_scene", cast=cast, name="The alley")
    fight = table.do("start_fight", cast=cast)
    assert wall() == quiet
    table.do("show_on_wall", fight=fight, shown=True)
    assert wall() == "Round 1 Now Ana Next Bo"
