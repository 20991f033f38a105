from larp.play.feeds import snapshot
from tests.table import DOOR, NARRATOR, ORGANISER, OTHER_NARRATOR


def test_undo_takes_back_this_narrator_s_last_action_and_names_it(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("spend", by=ana, blood=2)
    table.do("spend", OTHER_NARRATOR, by=bo, blood=3)
    assert snapshot(table.engine, NARRATOR, "last_action")["headline"] == "Ana spends 2 blood."
    table.do("undo")
    assert (table[ana].blood, table[bo].blood) == (10, 7)
    assert table.log[-1] == "Undone: Ana spends 2 blood."
    assert table.told(ana)[-1] == "Taken back: Ana spends 2 blood."
    with table.refused("nothing_to_undo"):
        table.do("undo")


def test_undoing_an_attack_restores_damage_torpor_the_grapple_and_the_turn_together(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("deal_damage", to=bo, amount=6, harm="lethal")
    fight = table.do("start_fight", cast=[ana, bo])
    table.do("grapple", by=ana, against=bo, action="start")
    table.win()
    table.do("next_round", fight=fight, round=1)
    table.do("grapple", by=ana, against=bo, action="bite")
    table.step("throw", result="win")
    before = table.state()
    table.step("accept")
    assert (table[bo].state, table[ana].grips) == ("torpor", ())
    table.do("undo")
    assert table.state() == before


def test_a_boost_that_won_a_tie_can_be_undone_only_with_what_relied_on_it(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    challenge = table.do("open_challenge", OTHER_NARRATOR, by=ana, against=bo, category="physical")
    boost = table.send("boost", by=ana).revision
    table.step("throw", OTHER_NARRATOR, result="tie")
    table.do("spend", OTHER_NARRATOR, by=cy, blood=1)

    refused = table.send("undo")
    assert refused.code == "in_the_way" and "Ana leads.” (Niko)" in refused.sentence

    later = snapshot(table.engine, NARRATOR, f"undoing/{boost}")["later"]
    table.do("undo", entry=boost, with_later=[line["serial"] for line in later])
    assert (table[ana].boost, table.challenge.id, table.challenge.leader, table[cy].blood) == (
        0,
        challenge,
        None,
        9,
    )


def test_an_entry_is_undone_once(table):
    ana = table.add("Ana")
    spend = table.send("spend", by=ana, blood=1).revision
    table.do("undo", entry=spend)
    with table.refused("stale"):
        table.do("undo", OTHER_NARRATOR, entry=spend)


def test_a_clock_that_rang_is_wound_back_with_what_started_it(table):
    ana = table.add("Ana", kind="mortal")
    table.do("deal_damage", to=ana, amount=6, harm="lethal")
    table.do("deal_damage", to=ana, amount=1, harm="lethal")
    table.wait(6)
    assert table[ana].state == "dead"
    table.do("undo")
    assert table[ana].state == "up"


def test_nothing_of_an_earlier_night_is_undone(table):
    ana = table.add("Ana")
    spend = table.send("spend", by=ana, blood=1).revision
    table.do("close_night", ORGANISER)
    table.open_night("2027-02-06")
    with table.refused("not_tonight"):
        table.do("undo", entry=spend)
    with table.refused("nothing_to_undo"):
        table.do("undo")


def test_a_narrator_can_undo_neither_an_organiser_s_edit_nor_a_reissue(table):
    ana = table.add("Ana")
    edit = table.send("edit_character", ORGANISER, character=ana, sheet={"name": "Anna"}).revision
    with table.refused("forbidden"):
        table.do("undo", entry=edit)
    reissue = table.send("reissue_card", character=ana).revision
    with table.refused("not_undoable"):
        table.do("undo", entry=reissue)


def test_the_door_undoes_only_its_own_last_check_in(table):
    ana, bo = table.add("Ana"), table.add("Bo", check_in=False)
    table.do("check_in", DOOR, character=bo)
    spend = table.send("spend", by=ana, blood=1).revision
    with table.refused("stale"):
        table.do("undo", DOOR, entry=spend)
    table.do("undo", DOOR)
    assert table[bo].last_night is None


def test_a_player_takes_back_a_slip_only_while_it_is_fresh_and_learns_nothing_of_what_blocks_it(table):
    ana = table.add("Ana")
    phone = table.player(ana)
    table.do("spend", phone, by=ana, blood=1)
    table.do("undo", phone)
    table.do("spend", phone, by=ana, blood=2)
    table.wait(3)
    too_old = table.send("undo", phone)
    table.do("spend", phone, by=ana, blood=3)
    table.do("adjust", character=ana, willpower=1, reason="A secret power")
    assert table.send("undo", phone) == too_old and too_old.code == "too_late"
    assert table[ana].blood == 5
