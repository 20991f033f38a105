from larp.play.feeds import snapshot
from tests.screens import press, seen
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


def undoing(table, serial):
    return snapshot(table.engine, ORGANISER, f"undoing/{serial}")


def test_undo_gives_no_two_characters_or_players_one_name(table):
    ana, player = table.add("Ana"), table.do("save_player", ORGANISER, name="Pat")
    renamings = {
        "two characters called Ana": table.send(
            "edit_character", ORGANISER, character=ana, sheet={"name": "Anna"}
        ),
        "two players called Pat": table.send("save_player", ORGANISER, player=player, name="Patty"),
    }
    table.add("Ana", player="Pat")
    for why, renaming in renamings.items():
        assert why in undoing(table, renaming.revision)["refusal"]
        with table.refused("in_the_way"):
            table.do("undo", ORGANISER, entry=renaming.revision)


def test_undo_gives_no_challenger_two_open_challenges(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    table.do("open_challenge", by=ana, against=bo, category="social")
    table.step("call_off")
    table.do("open_challenge", OTHER_NARRATOR, by=ana, against=cy, category="social")
    assert "Ana with two open challenges" in table.send("undo").sentence
    table.step("call_off", OTHER_NARRATOR)
    table.do("undo")


def test_two_challenges_that_a_narrator_allowed_may_come_back(table):
    ana, bo, cy = table.cast(Ana={}, Bo={}, Cy={})
    first = table.do("open_challenge", by=ana, against=bo, category="social")
    table.do("open_challenge", by=ana, against=cy, category="social", overrule="Two at once")
    table.step("call_off", challenge=first)
    table.step("throw", OTHER_NARRATOR, result="win")
    table.do("undo")
    assert table.log[-1].startswith("Undone: Called off")


def test_a_frenzy_comes_back_only_with_its_scene(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("frenzy_test", cast=[ana], kind="rage", difficulty=3)
    table.lose()
    calming = table.send("end_frenzy", character=ana).revision
    spend = table.send("spend", by=bo, blood=1).revision
    ending = table.send("end_scene").revision
    table.do("undo", entry=spend)
    with table.refused("in_the_way"):
        table.do("undo", entry=calming)
    assert [line["serial"] for line in undoing(table, calming)["later"]] == [ending]
    table.do("undo", entry=calming, with_later=[ending])
    assert table[ana].frenzy == "rage"


def test_a_death_by_the_clock_is_not_said_to_be_undone(table):
    ana = table.add("Ana", kind="mortal")
    for amount in (6, 1):
        table.do("deal_damage", to=ana, amount=amount, harm="lethal")
    table.wait(6)
    assert table[ana].state == "dead"
    with table.refused("not_undoable"):
        table.do("undo", entry=table.engine.world.revision)


def test_a_reissue_blocks_nothing_and_the_old_card_stays_dead(table):
    ana = table.add("Ana")
    old_phone, spend = table.player(ana), table.send("spend", by=ana, blood=1).revision
    table.do("reissue_card", character=ana)
    assert undoing(table, spend)["later"] == []
    table.do("undo", entry=spend)
    assert table[ana].blood == 10
    with table.refused("signed_out"):
        table.do("spend", old_phone, by=ana, blood=1)


def test_a_slip_outlasts_a_notice_a_call_and_a_wound_and_stays_taken_back(table):
    ana = table.add("Ana")
    phone = table.player(ana)
    table.do("boost", phone, by=ana)
    table.do("read_notice", phone, by=ana, notice=table.do("send_notice", text="Court begins", character=ana))
    table.do("call_narrator", phone, by=ana)
    table.do("deal_damage", to=ana, amount=2, harm="lethal")
    press(table, seen(table, "my_latest", actor=phone)["slip"], phone)
    assert (table[ana].blood, table[ana].boost, table[ana].wounds.lethal) == (10, 0, 2)
    table.do("undo")
    assert (table[ana].blood, table[ana].boost, table[ana].wounds.lethal) == (10, 0, 0)


def test_a_heal_is_not_taken_back_from_under_a_wound(table):
    ana = table.add("Ana")
    table.do("deal_damage", to=ana, amount=2, harm="lethal")
    table.do("heal", table.player(ana), by=ana, harm="lethal")
    table.do("deal_damage", to=ana, amount=1, harm="lethal")
    with table.refused("too_late"):
        table.do("undo", table.player(ana))
