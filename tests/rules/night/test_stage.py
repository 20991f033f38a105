from larp.play.feeds import snapshot
from tests.table import NARRATOR


def on_stage(table):
    cast = snapshot(table.engine, NARRATOR, "cast").values()
    return sorted(one["name"] for one in cast if one["here"] and not one["off_stage"])


def test_an_npc_is_off_stage_until_brought_on_or_used_and_undo_takes_them_off_again(table):
    ana, prince, sheriff = table.cast(Ana={}, Prince={"npc": True}, Sheriff={"npc": True})
    assert on_stage(table) == ["Ana"]
    table.do("bring_on", character=prince)
    table.do("open_challenge", by=ana, against=sheriff, category="social")
    assert on_stage(table) == ["Ana", "Prince", "Sheriff"]
    table.do("undo")
    assert on_stage(table) == ["Ana", "Prince"]


def test_an_npc_who_is_sent_off_keeps_their_pools_and_nobody_leaves_in_mid_challenge(table):
    ana, prince = table.cast(Ana={}, Prince={"npc": True})
    table.do("spend", by=prince, blood=2)
    table.do("open_challenge", by=ana, against=prince, category="social")
    with table.refused("busy"):
        table.do("send_off", character=prince)
    table.win()
    with table.refused("not_npc"):
        table.do("send_off", character=ana)
    table.do("send_off", character=prince)
    assert on_stage(table) == ["Ana"] and table[prince].blood == 8


def test_extras_are_made_to_be_used_and_so_are_on_stage(table):
    table.add("Ana")
    template = next(one.name for one in table.game.rules.templates if one.npc)
    table.do("add_extras", template=template)
    assert on_stage(table) == ["Ana", f"{template} 1"]
