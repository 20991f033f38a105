"""Writes `chronicle.larp`: every kind of record, and a night that is stopped in the middle of everything.

Only the release may write it, so this runs on the release's code and the release's test helpers:

    git worktree add --detach ../release 8075f16
    PYTHONPATH=../release python tests/release/write_chronicle.py
"""

import subprocess
import tempfile
import zipfile
from contextlib import closing
from pathlib import Path

import msgspec

import larp
from larp.play.staffing import Invite
from larp.rules.core.actor import Role
from larp.rules.core.record import Record
from larp.store.folder import DataFolder
from tests.exchange.files.grapevine import a_chronicle, as_binary, as_xml, day, vampire
from tests.exchange.files.troupe import Troupe
from tests.rules.phones.phone import Phone
from tests.server import token_for
from tests.table import ORGANISER, OTHER_NARRATOR, Table

RELEASE = "8075f16"
FILE = Path(__file__).parent / "chronicle.larp"
WARD = "Ward Versus Ghouls"


def _import_from_grapevine(table):
    """A binary game file with markers of its own, and then an XML exchange file."""
    mirela = vampire(
        "Mirela Dragan",
        clan="Toreador",
        sect="Camarilla",
        nature="Architect",
        demeanor="Gallant",
        sire="Old Anton",
        title="Keeper",
        generation=9,
        blood=14,
        willpower=4,
        path="Humanity",
        player="Sam",
        lists={
            "Physical": [("Graceful", 2), "Nimble", ("Tireless", 2)],
            "Social": [("Alluring", 3), ("Witty", 2), "Commanding", ("Elegant", 1, "at court")],
            "Mental": [("Observant", 2), "Patient"],
            "Negative Physical": ["Delicate"],
            "Negative Social": [("Condescending", 2)],
            "Negative Mental": ["Impatient"],
            "Status": ["Acknowledged", "Admired"],
            "Abilities": [("Performance", 3, "Violin"), ("Etiquette", 2)],
            "Influences": [("High Society", 3)],
            "Backgrounds": [("Herd", 2, "Her students")],
            "Health Levels": [("Healthy", 2), ("Bruised", 4), ("Wounded", 2), "Incapacitated", "Torpor"],
            "Bonds": [("Ada Voß", 2), ("Old Anton", 1, "Her sire")],
            "Miscellaneous": [("Haven", 1, "Over the opera")],
            "Derangements": ["Obsession"],
            "Disciplines": [("Presence: Awe", 3, "basic"), ("Celerity: Alacrity", 3, "basic")],
            "Merits": [("Enchanting Voice", 2, "Only when she sings"), ("Huge Size", 4, "A health level")],
            "Flaws": [("Prey Exclusion", 1, "Musicians")],
            "Locations": ["The Opera"],
        },
        entries=[(day(1, 6), 12, 0, "Start"), (day(2, 3), 2, 3, "Etiquette")],
        texts={"biography": "Embraced in Iasi.\nShe came west in 1921.", "notes": "[ST]Owes Anton.[/ST]"},
    )
    Troupe(table).take(as_binary(a_chronicle(), game=True, markers=("<<", ">>")))
    Troupe(table).take(as_xml([mirela]))


def _an_earlier_night(table):
    table.do("describe_chronicle", ORGANISER, name="The First Release")
    token_for(table.engine, "organiser", "Olga")
    table.do(Invite(invitation="an-invitation", role=Role.NARRATOR), ORGANISER)
    _import_from_grapevine(table)
    night, ada = table.open_night("2026-12-12"), Troupe(table)["Ada Voß"].id
    table.do("check_in", character=ada)
    table.do("close_night", ORGANISER)
    table.do("award_night", ORGANISER, night=night, awards={ada: {"Roleplaying": "2"}})
    table.do("end_story", ORGANISER, story=1, title="The Siege")


def _cast(table):
    armoury = {item.name: msgspec.to_builtins(item) for item in table.game.rules.armoury}
    brawler = {"physical": 7, "abilities": {"Brawl": 2, "Melee": 2}}
    swordsman = brawler | {"main_hand": armoury["Sword"]}
    sheets = {
        "Fay": swordsman,
        "Gus": {"abilities": {"Defense": 2}},
        "Hal": brawler,
        "Ida": {},
        "Jon": {"disciplines": {"Protean": 2}},
        "Kit": swordsman | {"carried": [armoury["Stake"]]},
        "Lea": {},
        "Max": swordsman | {"carried": [armoury["Stake"]]},
        "Nia": {},
        "Oda": {"social": 6, "abilities": {"Intimidation": 2}},
        "Pia": {},
        "Quin": {},
        "Rex": brawler | {"main_hand": armoury["Stake"]},
        "Sol": {},
        "Tia": {"generation": 10, "disciplines": {"Thaumaturgy": 3}, "paths": {"Path of Blood": 3}},
        "Uma": {"disciplines": {"Thaumaturgy": 2}, "rituals": [WARD]},
        "Vic": {"disciplines": {"Presence": 1}},
        "Wes": {},
    }
    return {name: Phone(table, name, **sheet) for name, sheet in sheets.items()}


def _experience(table, tia):
    """It comes first, since what posts to the ledger can't be undone and all that follows can."""
    table.do("award_xp", ORGANISER, character=tia.id, amount="20", reason="A background story")
    table.do("buy", character=tia.id, ware="ability", name="Occult", teacher="Uma")
    tia.do("ask_to_buy", ware="ability", name="Politics", teacher="Vic")
    table.do("nominate", character=tia.id, award="Roleplaying", amount=2, note="The toast")


def _quiet_business(table, tia, uma, vic, wes):
    table.do("spend", by=wes.id, blood=5)
    table.do("feed", by=wes.id, kind="Adult", blood=2)
    table.do("give_blood", by=vic.id, to=wes.id, blood=1)
    parties = {"debtor": {"character": wes.id}, "creditor": {"character": vic.id}}
    table.do("record_boon", kind="Minor Boon", description="A drink. [ST]A trap.[/ST]", **parties)
    team = [{"character": tia.id}, {"character": wes.id}]
    task = table.do("start_task", preset="Research", title="The seal", team=team, clues=["The wax is old."])
    table.do("attempt", task=task, turn=1, worker=0, manner={"successes": 1})
    roller = {"character": wes.id, "modifier": 3, "manner": {"willpower": True}}
    table.do("roll_dice", method="masquerade", team=[roller])
    table.do("use_power", by=tia.id, power="Blood of Potency", choice="Longer")
    table.do("use_power", by=uma.id, power=WARD)
    table.do("use_power", by=vic.id, power="Awe", targets=[tia.id, wes.id])
    wes.do("read_notice", notice=table.do("send_notice", text="Ten minutes to court."))
    wes.do("request_gain", blood=1, note="A rat")
    wes.do("call_narrator", where="The stairs")


def _fight(table, fay, gus, hal, ida, jon):
    fight = table.do("start_fight", cast=[one.id for one in (fay, gus, hal, ida, jon)])
    table.do("deal_damage", to=gus.id, amount=1, harm="aggravated")
    table.do("next_round", fight=fight, round=1)
    table.do("boost", by=fay.id)
    ida.do("declare_action", round=2, deed="flee", note="Out of the window")
    table.do("grapple", by=hal.id, against=ida.id, action="start")
    table.win()
    table.do("use_power", by=jon.id, power="Feral Claws")
    table.do("attack", by=fay.id, against=gus.id, ability="Melee")
    table.step("throw", result="win")


def _on_phones(kit, lea, max, nia, oda, pia):
    kit.challenge(lea, attack=True, ability="Melee")
    kit.outthrow(lea)
    lea.step("accept_loss")
    max.challenge(nia, attack=True, ability="Melee")
    max.step("seal_sign", sign="rock")
    oda.challenge(pia, category="social", ability="Intimidation")
    oda.outthrow(pia)


def play(table):
    _an_earlier_night(table)
    cast = _cast(table)

    def these(names):
        return [cast[name] for name in names.split()]

    _experience(table, cast["Tia"])
    _quiet_business(table, *these("Tia Uma Vic Wes"))
    table.do("frenzy_test", cast=[cast["Quin"].id], kind="rage", difficulty=4)
    table.lose()
    _fight(table, *these("Fay Gus Hal Ida Jon"))
    _on_phones(*these("Kit Lea Max Nia Oda Pia"))
    cast["Wes"].propose(cast["Vic"], category="social")
    # A chance to stake lapses when its narrator does anything else, so it has a narrator of its own.
    table.do("attack", OTHER_NARRATOR, by=cast["Rex"].id, against=cast["Sol"].id, ability="Melee")
    table.step("relent", OTHER_NARRATOR, by=cast["Sol"].id)
    table.do("spend", by=cast["Wes"].id, blood=1)


def _require_the_release():
    code = Path(larp.__file__).parent
    commit = subprocess.run(["git", "rev-parse", "HEAD"], cwd=code, capture_output=True, text=True).stdout
    if not commit.startswith(RELEASE):
        raise SystemExit(f"{code} is not the code of {RELEASE}. Put a worktree of it on PYTHONPATH.")


def _pack_tightly(backup):
    """A backup is packed for speed. This one is kept for ever."""
    with zipfile.ZipFile(backup) as loose, zipfile.ZipFile(FILE, "w", zipfile.ZIP_DEFLATED, True, 9) as tight:
        for name in loose.namelist():
            tight.writestr(name, loose.read(name))


if __name__ == "__main__":
    _require_the_release()
    with tempfile.TemporaryDirectory() as scratch:
        folder = DataFolder(Path(scratch))
        with closing(folder.open()) as store:
            table = Table(store)
            play(table)
            if missing := Record.KINDS.keys() - {kind for kind, _ in table.state()}:
                raise SystemExit(f"The chronicle has no {', '.join(sorted(missing))}.")
            folder.backups.write(Path(scratch) / FILE.name)
        _pack_tightly(Path(scratch) / FILE.name)
