"""Wounds, frenzy, drugs and diablerie outside a fight."""

from playwright.sync_api import expect

from tests.hall import pick, tap
from tests.rules.fight.brawl import Brawl, fell


def test_a_surprise_attack_goes_home_by_itself_and_a_watcher_stays(hall):
    hall.table.cast(Ana={}, Bo={})
    tablet, watcher = hall.tablet(), hall.tablet("Niko")
    pick(tablet, "Ana")
    pick(tablet, "Bo")
    expect(tablet.locator("[aria-label=Attacks]")).to_contain_text("1 bashing becomes 1 lethal")
    tap(tablet, "Surprise Once a scene")
    tap(watcher, "Ana attacks Bo by surprise", exact=False, role="link")
    tap(tablet, "Ana won")
    expect(tablet.locator(".standing")).to_contain_text("Ana leads.")
    tap(tablet, "Accept")
    expect(tablet.locator(".toast")).to_contain_text("Ana wins. Bo takes 1 lethal")
    expect(tablet.locator(".home")).to_be_visible()
    expect(watcher.locator(".standing")).to_have_text("Ana wins.")


def test_a_frenzy_is_four_taps_and_accept_and_reaches_the_phone(hall):
    ana = hall.table.add("Ana", blood=4)
    tablet, phone = hall.tablet(), hall.phone(ana)
    pick(tablet, "Ana")
    for name in ("Frenzy…", "Smells blood Difficulty 3", "The Beast won"):
        tap(tablet, name)
    expect(tablet.locator(".standing")).to_contain_text("The Beast leads.")
    tap(tablet, "Accept")
    expect(tablet.locator(".outcome")).to_contain_text("Feed on the nearest")
    expect(phone.locator("#app")).to_contain_text("Feed on the nearest")
    tap(tablet, "Done", role="link")
    pick(tablet, "Ana")
    tap(tablet, "End frenzy")
    expect(tablet.get_by_role("button", name="Frenzy…")).to_be_visible()


def test_a_fire_tests_a_room_one_after_another(hall):
    hall.table.cast(Ana={}, Bo={}, Cy={"kind": "mortal"})
    tablet = hall.tablet()
    pick(tablet, "Ana")
    for name in ("Frenzy…", "Several at once…", "Everyone in Ana's scene"):
        tap(tablet, name)
    tap(tablet.get_by_role("group", name="Fear"), "2")
    tap(tablet, "Burn Courage A permanent dot")
    tap(tablet, "Yes, do it")
    tap(tablet, "Next Bo tests Courage against fear, at difficulty 2", role="link")
    expect(tablet.get_by_role("button", name="Bo won")).to_be_visible()


def test_the_health_tab_wounds_steadies_and_drugs(hall):
    bo = hall.table.add("Bo", kind="mortal")
    tablet = hall.tablet(path=f"/console#/character/{bo}/health")
    tap(tablet, "6 lethal")
    tap(tablet, "1 lethal")
    expect(tablet.locator(".health-clock")).to_contain_text("dead in 4:")
    tap(tablet, "Steady", exact=False)
    expect(tablet.locator("main")).to_contain_text("Steadied, and will live")
    for name in ("More Tainted blood per dose", "Hallucinogens…", "Social −3, Mental −2, Physical −1"):
        tap(tablet, name)
    expect(tablet.locator(".panel")).to_contain_text("Hallucinogens tonight, taints 2 blood")


def test_a_clock_outlives_a_killed_server_and_its_end_is_pushed_untouched(hall):
    hall.table.now -= 298
    bo = hall.table.add("Bo", kind="mortal")
    fell(hall.table, bo)
    hall.table.now += 298
    fight = Brawl(hall.table, bo).id
    tablet = hall.tablet(path=f"/console#/character/{bo}/health")
    expect(tablet.locator(".health-clock")).to_contain_text("the clock waits at 0:02")
    hall.server.stop()
    expect(tablet.locator(".connection")).to_contain_text("Reconnecting")
    hall.server.start()
    expect(tablet.locator(".connection")).to_be_empty()
    hall.do("end_fight", fight=fight)
    expect(tablet.locator("main .problem")).to_contain_text("Dead.")


def test_diablerie_drains_and_asks_before_it_destroys(hall):
    ana, bo = hall.table.cast(Ana={"blood": 5}, Bo={"generation": 9, "blood": 2})
    fell(hall.table, bo)
    tablet = hall.tablet(path=f"/console#/pick/{ana}/{bo}")
    tap(tablet, "Diablerie…")
    tap(tablet, "Drain Bo has 2 blood")
    tap(tablet, "Diablerise For XP", exact=False)
    tap(tablet, "Yes, do it")
    expect(tablet.locator(".alerts")).to_contain_text("Ana diablerises Bo.")
    assert (hall[ana].sheet.generation, hall[bo].state) == (12, "dead")
