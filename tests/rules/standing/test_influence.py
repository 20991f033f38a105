from larp.play.feeds import snapshot
from tests.table import NARRATOR, ORGANISER

HELD = {"Police": 3, "[ST]Church[/ST]": 2}


def left(table, id, actor=NARRATOR):
    topic = "my_influence" if actor.is_player else f"influence_of/{id}"
    return {row["name"]: row["left"] for row in snapshot(table.engine, actor, topic)["influences"]}


def test_an_action_spends_its_level_until_the_next_game(table):
    ana = table.add("Ana", influences=HELD)
    table.do("spend_influence", by=ana, influence="police", levels=2, note="A lost file")
    assert table.told(ana)[-1] == "Ana spends 2 Police influence (A lost file), and has 1 left."
    with table.refused("no_influence"):
        table.do("spend_influence", by=ana, influence="Police", levels=2)
    table.do("close_night", ORGANISER)
    table.do("spend_influence", by=ana, influence="Police")
    assert left(table, ana)["Police"] == 0
    table.open_night("2027-01-23")
    assert left(table, ana) == HELD == table[ana].sheet.influences


def test_a_narrator_gives_back_no_more_than_was_spent(table):
    ana = table.add("Ana", influences=HELD)
    table.do("spend_influence", by=ana, influence="Police", levels=9, overrule="The Prince's favour")
    with table.refused("not_spent"):
        table.do("regain_influence", by=ana, influence="Police", levels=4)
    table.do("regain_influence", by=ana, influence="Police", levels=2)
    assert left(table, ana)["Police"] == 2


def test_a_player_spends_their_own_and_never_learns_of_what_is_hidden(table):
    ana = table.add("Ana", influences=HELD)
    phone = table.player(ana)
    table.do("spend_influence", phone, by=ana, influence="Police")
    with table.refused("forbidden"):
        table.do("regain_influence", phone, by=ana, influence="Police")
    with table.refused("not_found"):
        table.do("spend_influence", phone, by=ana, influence="[ST]Church[/ST]")
    table.do("spend_influence", by=ana, influence="[ST]Church[/ST]")
    assert left(table, ana, phone) == {"Police": 2}
    assert sum("influence" in line for line in table.told(ana)) == 1
