from playwright.sync_api import expect

from larp.rules.model.character import State
from tests.hall import PHONE, tap
from tests.safety.kills import dying_in


def test_every_narrator_is_asked_about_the_dying_and_one_answer_does(hall):
    hall.table.now -= 3600
    first, second = dying_in(hall.table, 250), dying_in(hall.table, 100)
    tablet, phone = hall.tablet(), hall.tablet("Niko", PHONE)

    def question(screen, id):
        return screen.get_by_role("group", name=f"What became of {hall[id].name}?")

    expect(question(phone, first)).to_contain_text("4:10 left")
    tap(question(tablet, first), "Still dying")
    expect(question(phone, first)).to_have_count(0)
    tap(question(phone, second), "Died")
    expect(question(tablet, second)).to_have_count(0)
    assert (bool(hall[first].death_clock.ends_at), hall[second].state) == (True, State.DEAD)
