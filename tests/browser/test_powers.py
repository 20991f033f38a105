"""Powers on the tablet, the phone and the desk."""

from playwright.sync_api import expect

from larp.rules.characters.traits import traits_left
from larp.rules.model.items import Category
from tests.hall import pick, tap


def effects(hall, id):
    return [effect.name for effect in hall[id].effects]


def test_a_dominate_is_five_taps_and_its_victims_phone_stays_quiet(hall):
    _, bo = hall.table.cast(Ana={"disciplines": {"Dominate": 2}}, Bo={})
    tablet, phone = hall.tablet(), hall.phone(bo)
    pick(tablet, "Ana")
    pick(tablet, "Bo")
    tap(tablet, "Mesmerize", exact=False)
    tap(tablet, "Ana won")
    tap(tablet, "Accept")
    tablet.get_by_label("The order").fill("Open the gate")
    tablet.get_by_label("The trigger").fill("The bell rings")
    tap(tablet, "Done", role="link")
    tablet.goto(f"{tablet.url.partition('#')[0]}#/character/{bo}")
    expect(tablet.get_by_role("group", name="Mesmerize")).to_contain_text("from Ana until fired")
    expect(tablet.get_by_role("group", name="Mesmerize")).to_contain_text("Trigger: The bell rings")

    hall.do("dose", to=bo, drug="Alcohol")
    expect(phone.get_by_text("Alcohol").first).to_be_visible()
    assert "Mesmerize" not in phone.content()

    tap(tablet, "Fire it")
    expect(tablet.get_by_role("group", name="Mesmerize")).to_have_count(0)
    assert effects(hall, bo) == ["Alcohol"]


def test_an_organiser_invents_a_power_and_a_narrator_uses_it(hall):
    ana = hall.table.add("Ana", disciplines={"Visceratika": 1})
    desk = hall.laptop("/desk/rules/tables/powers/new")
    desk.get_by_label("Name", exact=True).fill("Stone Skin")
    desk.get_by_label("Discipline", exact=True).fill("Visceratika")
    desk.get_by_label("Blood", exact=True).fill("2")
    tap(desk, "Add to Outcomes")
    tap(desk, "Add to Lasting changes")
    desk.get_by_label("Physical", exact=True).fill("3")
    desk.get_by_label("Tonight too").check()
    tap(desk, "Save")

    tablet = hall.tablet()
    pick(tablet, "Ana")
    tap(tablet, "Powers", role="link")
    tap(tablet, "Stone Skin 2 blood")
    expect(tablet.get_by_text("Physical +3.")).to_be_visible()
    assert (hall[ana].blood, effects(hall, ana)) == (8, ["Stone Skin"])


def test_a_player_pays_on_their_phone_and_a_narrator_throws_for_it(hall):
    ana = hall.table.add("Ana", disciplines={"Protean": 2, "Obtenebration": 3})
    tablet, phone = hall.tablet(), hall.phone(ana)
    tap(phone, "Powers", role="link")
    tap(phone.get_by_role("group", name="Feral Claws"), "Use")
    tap(phone.get_by_role("group", name="Arms of the Abyss"), "Use…")
    tap(phone, "More Extra blood")
    tap(phone.get_by_role("dialog"), "Use")
    expect(phone.get_by_text("A narrator has been called")).to_be_visible()

    tap(tablet, "Ana: Arms of the Abyss", exact=False)
    tap(tablet, "5")
    tap(tablet, "Successes: 1")
    tap(tablet.get_by_role("dialog"), "2")
    expect(tablet.get_by_role("button", name="Successes: 2")).to_be_visible()
    tap(tablet, "Ana won")
    tap(tablet, "Accept")
    expect(phone.get_by_text("Tentacle 2", exact=True)).to_be_visible()
    assert (hall[ana].blood, effects(hall, ana)) == (7, ["Feral Claws", "Tentacle 1", "Tentacle 2"])


def test_one_power_is_turned_on_a_whole_room(hall):
    ana, *others = hall.table.cast(Ana={"disciplines": {"Presence": 1}}, Bo={}, Cy={}, Di={})
    tablet = hall.tablet(path=f"/console#/character/{ana}/powers")
    tap(tablet, "Awe…", exact=False)
    tap(tablet, "Everyone in the scene")
    tap(tablet, "Use on 3")
    tap(tablet.get_by_role("group", name="Cy"), "Won")
    tap(tablet, "The rest relent 2 yet to throw")
    expect(tablet.get_by_text("Affected")).to_have_count(2)
    tap(tablet, "Accept all", exact=False)
    expect(tablet.get_by_text("All are settled.")).to_be_visible()
    assert [effects(hall, id) for id in others] == [["Awe"], [], ["Awe"]]


def test_who_can_see_me_settles_an_even_match(hall):
    ana, _, _ = hall.table.cast(
        Ana={"disciplines": {"Obfuscate": 2}}, Bo={"disciplines": {"Auspex": 2}}, Cy={}
    )
    tablet = hall.tablet(path=f"/console#/character/{ana}/powers")
    tap(tablet.locator(".powers-row", has_text="Unseen Presence"), "Unseen Presence Free", exact=False)
    tap(tablet, "Who can see me?", role="link")
    expect(tablet.get_by_role("group", name="Fooled")).to_contain_text("Cy")
    tap(tablet, "Challenge Mental")
    tap(tablet, "Bo won")
    tap(tablet, "Accept")
    tap(tablet, "Who else can see?", role="link")
    expect(tablet.get_by_role("group", name="See through it")).to_contain_text("Bo")


def test_a_slash_and_three_letters_find_a_power_or_a_rule(hall):
    hall.table.add("Ana")
    tablet = hall.tablet()
    expect(tablet.locator(".tile")).to_be_visible()
    for letters, title in (("maj", "Majesty"), ("ove", "Overbid"), ("Level II: Dred Gase", "Dread Gaze")):
        tablet.keyboard.press("/")
        expect(tablet.get_by_label("Power, Discipline or rule")).to_be_focused()
        tablet.keyboard.type(letters)
        expect(tablet.get_by_role("article").first.get_by_role("heading")).to_have_text(title)
        tablet.keyboard.press("Escape")
        expect(tablet.locator(".tile")).to_be_visible()


def test_a_night_of_powers_under_the_1999_book(hall):
    hall.table.book("laws_1999")
    schools = {"Auspex": 2, "Obfuscate": 3, "Obtenebration": 3, "Potence": 2, "Thaumaturgy": 4}
    paths = {"Path of Blood": 1, "Lure of Flames": 4, "Path of Conjuring": 1}
    ana, bo = hall.table.cast(
        Ana={"generation": 8, "mental": 9, "disciplines": schools, "paths": paths}, Bo={"diableries": 1}
    )
    tablet, anas, bos = hall.tablet(path=f"/console#/pick/{ana}/{bo}"), hall.phone(ana), hall.phone(bo)

    def to_powers(id):
        tablet.goto(f"{tablet.url.partition('#')[0]}#/character/{id}/powers")

    expect(tablet.get_by_role("button", name="Engulf")).to_be_visible()
    tap(tablet, "Aura Perception", exact=False)
    tap(tablet, "Ana won")
    tap(tablet, "Accept", exact=False)
    expect(tablet.get_by_label("The answers")).to_contain_text("Marked by 1 diablerie")

    to_powers(ana)
    tap(tablet, "A Taste for Blood…", exact=False)
    pick(tablet.get_by_role("dialog"), "Bo")
    tap(tablet, "Use")
    expect(tablet.get_by_label("The answers")).to_contain_text("13")
    tap(tablet, "Done")
    tap(tablet, "Mask of a Thousand Faces…", exact=False)
    tablet.get_by_label("The name on fooled players' phones").fill("Father Tom")
    tap(tablet, "Use")
    tap(tablet, "Arms of the Abyss…", exact=False)
    tap(tablet, "Use")
    tap(tablet, "Wound Tentacle 1")
    expect(tablet.get_by_role("group", name="Tentacle 1's health")).to_contain_text("3/4")
    tap(tablet, "Engulf…", exact=False)
    pick(tablet.get_by_role("dialog"), "Bo")
    tap(tablet, "Use")
    tap(tablet, "Ana won")
    tap(tablet, "Accept", exact=False)
    expect(bos.get_by_text("Engulf").first).to_be_visible()
    assert "Ana" not in bos.inner_text("body")

    to_powers(ana)
    tap(tablet.get_by_role("group", name="Engulf"), "Another turn", exact=False)
    tap(anas, "Powers", role="link")
    tap(anas.get_by_role("group", name="Summon the Simple Form"), "Use…")
    tap(anas.get_by_role("dialog"), "Use")
    before = traits_left(hall[ana], Category.MENTAL)
    tap(anas, "Another turn 1 Mental trait")
    assert traits_left(hall[ana], Category.MENTAL) == before - 1
    expect(tablet.get_by_text("1 Mental trait a turn").first).to_be_visible()
    expect(anas.get_by_text("Engulf on Bo")).to_be_visible()
    assert hall[bo].wounds.aggravated == 3
