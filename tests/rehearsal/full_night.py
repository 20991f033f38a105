"""The demo in mid-game, with awkward names and something on every screen, to be looked at."""

from playwright.sync_api import expect

from larp.demo.loading import load_demo
from larp.rules.model.character import Character
from larp.rules.model.chronicle import Night
from larp.rules.night.wall import wall_of
from larp.rules.tasks.record import Task
from tests.hall import pick, tap
from tests.rehearsal.books import LAWS
from tests.table import ORGANISER

AWKWARD = ["Maximiliana-Theodora von Hohenzollern-Sigmaringen the Younger", "ليلى عبد الرحمن", "山本 五十鈴"]
TV = {"tv": (1920, 1080)}


class Troupe:
    def __init__(self, table, book):
        _, self.played = load_demo(table.engine, book.key)
        sheet = {"physical": 9, "abilities": {"Brawl": 3}, "disciplines": {"Obtenebration": 3}}
        self.long, *self.others = (table.add(name, player=name, **sheet) for name in AWKWARD)
        self.ids = {one.name: one.id for one in table.game.all(Character)}
        table.do("award_xp", ORGANISER, character=self.long, amount="7.5", reason="Cleaning the hall")


def night(hall, looker, book):
    table, troupe = hall.table, Troupe(hall.table, book)
    ids, played, long = troupe.ids, troupe.played, troupe.long
    table.do("use_power", by=long, power="Arms of the Abyss", difficulty=1)
    cast = [played, long, *troupe.others, ids["Wren"], ids["Sable"], ids["Farid al-Amin"]]
    fight = table.do("start_fight", cast=cast)
    table.do("add_extras", template="Thug", count=4, fight=fight)
    table.do("grapple", by=ids["Wren"], against=ids["Sable"], action="start")
    table.win()
    table.do("dose", to=played, drug="Alcohol")
    table.do("frenzy_test", cast=[ids["Dante Reyes"]], kind="rage", difficulty=4)
    table.lose()
    challenge = table.do("attack", by=long, against=played, ability="Brawl")
    table.step("throw", result="lose")
    table.do("open_wall")
    wall = f"/wall/{wall_of(table.game).secret}"

    tablet, phone, tv = hall.tablet(), hall.phone(played), hall.device()
    courtiers = f"pick/{ids['Aurelia Voss']}/{ids['Isolde Marsh']}"
    paths = [f"pick/{played}", f"pick/{long}/{played}", courtiers, f"challenge/{challenge}", "fight"]
    paths += [f"fight/{fight}", f"fight/{fight}/agree", f"character/{played}"]
    paths += [f"new-task/{played}", f"task/{table.game.all(Task)[0].id}"]
    looker.tour(tablet, "night", ["/console", *(f"/console#/{path}" for path in paths)])
    looker.tour(hall.door(), "night", ["/door"])
    looker.tour(phone, "night", ["/me"])
    tv.goto(wall)
    looker.screen(tv, "night-wall-fight", TV)

    tablet.goto(f"/console#/challenge/{challenge}")
    tap(tablet, "Accept")
    tablet.wait_for_url(f"**/fight/{fight}")
    _fighting(tablet, looker, book)
    tv.reload()
    looker.screen(tv, "night-wall-between-fights", TV)
    _at_court(tablet, looker)
    _on_phones(hall.phone(ids["Isolde Marsh"]), hall.phone(ids["Aurelia Voss"]), looker)


def _fighting(tablet, looker, book):
    def aim(name):
        tablet.get_by_role("group", name=name, exact=True).locator(".fighter-face").click()

    order, result = tablet.get_by_label("Order", exact=True), tablet.get_by_role("group", name="Result")
    tap(order, "Tentacle 1", exact=False)
    expect(tablet.get_by_role("group", name="Tentacle 1's health")).to_be_visible()
    looker.screen(tablet, "night-console-fight-helper")
    tap(order, "Marcus Hale", exact=False)
    aim("Wren")
    looker.screen(tablet, "night-console-fight-aimed")
    tap(result, "Marcus Hale won")
    looker.screen(tablet, "night-console-fight-thrown")
    tap(result, "Accept")
    looker.screen(tablet, "night-console-fight-landed")
    if book is LAWS:
        tap(order, "Thug 1", exact=False)
        aim("Farid al-Amin")
        tap(tablet, "Mob…")
        for name in ("Thug 2", "Thug 3"):
            pick(tablet.get_by_role("dialog"), name)
        tablet.locator("dialog .primary").click()
        expect(result).to_contain_text("throws once against the mob")
        looker.screen(tablet, "night-console-fight-mob")
        for thug in (1, 2, 3):
            tap(result, f"Thug {thug} won")
            tap(result, "Accept")
    tap(tablet, "End…")
    tap(tablet, "End the fight and its scene", exact=False)


def _at_court(tablet, looker):
    pick(tablet, "Marcus Lindqvist")
    pick(tablet, "Isolde Marsh")
    tap(tablet, "Surprise", exact=False)
    tap(tablet, "Isolde Marsh won")
    expect(tablet.locator(".standing")).to_contain_text("leads")
    looker.screen(tablet, "night-console-surprise")
    tap(tablet, "Accept")
    tablet.goto("/console#/boons")
    tap(tablet, "Dante Reyes owes", exact=False)
    tablet.get_by_label("What for").fill("Paid with a night's silence.")
    tap(tablet, "Pay off")
    tap(tablet, "Paid")
    expect(tablet.get_by_text("Paid with a night's silence.")).to_be_visible()
    looker.screen(tablet, "night-console-boons-paid")


def _on_phones(isolde, aurelia, looker):
    tap(isolde, "Challenge", role="link")
    if isolde.get_by_role("button", name="Done").count():
        tap(isolde, "Done")
    isolde.get_by_label("Against whom?").fill("Aurelia Voss")
    isolde.get_by_label("What for?").fill("To be heard first")
    looker.screen(isolde, "night-me-proposing")
    tap(isolde, "Send the challenge")
    tap(aurelia, "Challenge", role="link")
    looker.screen(aurelia, "night-me-challenged")
    tap(aurelia, "Accept: sealed signs", exact=False)
    looker.screen(aurelia, "night-me-throwing")
    tap(isolde, "Rock")
    tap(aurelia, "Scissors")
    looker.screen(aurelia, "night-me-behind")


def desk(hall, looker, book):
    played = Troupe(hall.table, book).played
    first = hall.table.game.all(Night)[0].id
    paths = ["", *(f"characters/{played}{page}" for page in ("", "/card", "/retire", "/travel"))]
    paths += [f"experience/characters/{played}", "characters/new", "players/attendance", "catch-up"]
    paths += ["nights/close", *(f"nights/{first}{page}" for page in ("", "/xp", "/report"))]
    paths += [
        "rules/book",
        "rules/challenges",
        "rules/new-characters",
        "rules/tables/powers",
        "rules/tables/powers/new",
    ]
    laptop = hall.laptop()
    looker.tour(laptop, "full", [f"/desk/{path}" for path in paths])
    laptop.goto("/desk/paper")
    for button in laptop.locator("button[name=document]").all():
        with laptop.expect_download() as download:
            button.click()
        looker.paper(download.value.path().read_bytes(), f"paper-{button.get_attribute('value')}")
