"""Two narrators tap the same button, a moment apart."""

from playwright.sync_api import expect

from larp.rules.model.fight import Fight
from tests.hall import tap

# The gap is timed in the page, so a slow machine can't stretch it past the guard's own timer.
TAP_AFTER_THE_NEXT_PUSH = """async ([button, gap]) => {
  const { socket } = await import("/static/js/lib/connection.js");
  const { toast } = await import("/static/js/lib/toasts.js");
  toast("The last toast is gone.");
  const { x, y, width, height } = button.getBoundingClientRect();
  const tap = () => document.elementFromPoint(x + width / 2, y + height / 2).click();
  const pushed = (push) => push.parts && socket.off("views", pushed) && setTimeout(tap, gap);
  socket.on("views", pushed);
}"""


def both_tap(first, late, name, gap, *, exact=True):
    button = late.get_by_role("button", name=name, exact=exact).first
    expect(button).to_be_enabled()
    late.evaluate(TAP_AFTER_THE_NEXT_PUSH, [button.element_handle(), gap])
    first.get_by_role("button", name=name, exact=exact).first.click()
    expect(late.get_by_text("Nadia has just moved on")).to_be_visible()
    expect(late.get_by_role("dialog")).to_have_count(0)


def test_the_later_of_two_narrators_is_told_who_moved_on_and_counts_for_nothing(hall):
    ana, bo, cy, di = hall.table.cast(
        Ana={"physical": 9}, Bo={"physical": 7}, Cy={"physical": 5}, Di={"abilities": {"Security": 2}}
    )
    fight = hall.table.do("start_fight", cast=[ana, bo, cy])
    lock = hall.table.do("open_challenge", by=di, category="physical", ability="Security", difficulty=9)
    nadia, niko = (hall.tablet(name, path=f"/console#/fight/{fight}") for name in ("Nadia", "Niko"))

    both_tap(nadia, niko, "Done", 250)
    expect(niko.locator(".fight-now b")).to_have_text("Bo")

    for tablet in (nadia, niko):
        tap(tablet, "Round 2")
    tap(nadia, "Yes, do it")
    expect(niko.locator(".fight-now")).to_contain_text("Round 2")
    tap(niko, "Yes, do it")
    expect(niko.get_by_text("Nadia got there first.")).to_be_visible()
    assert hall.game.get(Fight, fight).round == 2

    for tablet in (nadia, niko):
        tablet.goto(f"/console#/challenge/{lock}")
    for name, gap in (("Boost", 400), ("Tie", 0), ("Retest", 120)):
        both_tap(nadia, niko, name, gap, exact=False)
    given = [entry.command for entry in hall.store.entries()]
    assert given[-5:] == ["end_turn", "next_round", "boost", "throw", "retest"]
