"""Whatever the release offered to other people's code is still there. `scripts/surface.py` has the format."""

from pathlib import Path

import pytest

from scripts.surface import lost_since, still_binds

SNAPSHOT = Path(__file__).parent / "surface.txt"


def test_nothing_that_the_release_offered_is_lost():
    lost = lost_since(SNAPSHOT.read_text(encoding="utf-8"))
    assert not lost, "\n".join([f"Lost since the release ({len(lost)}):", *lost])


def test_every_loss_is_named():
    snapshot = """\
module larp.nowhere thing
module larp.play.engine MOST Engine(store) .fly() .look(actor=,twice=) .execute
command juggle (*,by)
command spend (*,by,gold=)
view names night weather
socket events command shout
route /api/commands POST DELETE
cli larp/serve --loudly
"""
    named = [
        "module larp.nowhere can't be imported",
        "larp.play.engine.MOST is gone",
        "larp.play.engine.Engine.fly is gone",
        "larp.play.engine.Engine.look was (actor=,twice=)",
        "larp.play.engine.Engine.execute was a value",
        "command juggle is gone",
        "command spend was (*,by,gold=)",
        "view names: weather is gone",
        "socket events: shout is gone",
        "route /api/commands: DELETE is gone",
        "cli larp/serve: --loudly is gone",
    ]
    lost = lost_since(snapshot)
    assert [sentence[: len(start)] for sentence, start in zip(lost, named, strict=True)] == named


@pytest.mark.parametrize(
    ("old", "new", "binds"),
    [
        ("(a,b)", "(a,b=,c=,*,d=)", True),
        ("(*,a,b=)", "(*,c=,b=,a)", True),
        ("(*,a)", "(a)", True),
        ("(a,/,*rest,**more)", "(b,/,*others,c=,**fields)", True),
        ("(a,b)", "(a)", False),
        ("(a,b)", "(b,a)", False),
        ("(a,b)", "(a,c)", False),
        ("(a,b=)", "(a,b)", False),
        ("(a,b=)", "(a,c=,b=)", False),
        ("(a,b)", "(a,*,b)", False),
        ("(a)", "(a,/)", False),
        ("(*,a)", "(*,a,b)", False),
        ("(a,*rest)", "(a,b=,*rest)", False),
        ("(a,**more)", "(a)", False),
    ],
)
def test_a_signature_may_only_grow(old, new, binds):
    assert still_binds(old, new) is binds
