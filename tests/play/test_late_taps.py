"""Two narrators' taps that cross on the wire."""

from tests.table import OTHER_NARRATOR


def test_the_same_tap_from_a_screen_that_had_not_shown_the_first_counts_once(table):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("start_fight", cast=[ana, bo])
    as_of = table.engine.world.revision
    table.do("boost", by=ana, as_of=as_of)
    # Ana has no more blood to spend this round, which a narrator would be offered to overrule.
    for overrule in (None, "Storyteller's call"):
        late = table.send("boost", OTHER_NARRATOR, by=ana, as_of=as_of, overrule=overrule)
        assert (late.code, late.overrulable, late.sentence[:5]) == ("late", False, "Nadia")
    table.do("boost", OTHER_NARRATOR, by=bo, as_of=as_of)
    assert (table[ana].boost, table[bo].boost) == (1, 1)


def test_taps_add_up_if_the_first_was_seen_or_one_s_own_or_the_client_does_not_say(table):
    ana = table.add("Ana")
    as_of = table.engine.world.revision
    table.do("spend", by=ana, blood=1, as_of=as_of)
    table.do("spend", by=ana, blood=1, as_of=as_of)
    table.do("spend", OTHER_NARRATOR, by=ana, blood=1, as_of=table.engine.world.revision)
    table.do("spend", by=ana, blood=1)
    table.do("spend", table.player(ana), by=ana, blood=1, as_of=as_of)
    assert table[ana].blood == 5
