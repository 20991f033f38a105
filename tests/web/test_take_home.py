import html
import io
import re
import textwrap
import zipfile

import pytest

from larp.exchange.sheets.request_text import check_of
from larp.rules.experience.purchases import Purchase
from tests.exchange.whole_sheet import SECRETS, WHOLE
from tests.rules.experience.buying import BRUJAH, buy, rich
from tests.table import ORGANISER
from tests.web.pages import words


def unzipped(data):
    archive = zipfile.ZipFile(io.BytesIO(data))
    return {name: archive.read(name).decode() for name in archive.namelist()}


def text_from(page, *wanted):
    """What the file's script writes, given the start of each line and what the player adds to it."""
    lines = [html.unescape(re.search(r'data-heading="([^"]+)"', page)[1])]
    for start, typed in wanted:
        line, price = re.search(rf'data-line="({start}[^"]*)" data-price="([^"]+)"', page).groups()
        lines.append(f"{html.unescape(line)}{typed}, at {price}")
    body = ";\n".join(lines)
    return f"{body};\ncheck {check_of(body)}"


@pytest.fixture
def home(desk):
    return lambda: next(iter(unzipped(desk.get("/desk/between/sheets").data).values()))


@pytest.fixture
def paste(desk):
    return lambda text: words(desk.post("/desk/between", data={"pasted": text}))


def waiting(table):
    return [(one.label, one.price) for one in table.game.all(Purchase)]


@pytest.mark.parametrize("book", ["house", "laws_1999"])
def test_each_player_gets_one_file_with_no_staff_text_and_nobody_elses(table, cli, tmp_path, book):
    table.book(book)
    ana = rich(table, player="Zoë [ST]Sabbat[/ST]", path="Path of Night [ST]Sabbat[/ST]", **WHOLE)
    table.do("award_xp", ORGANISER, character=ana, amount=1, reason="A history [ST]of the Sabbat[/ST]")
    table.add("Igor <b>", player="Zoë [ST]Sabbat[/ST]")
    table.cast(Bo={"player": "../con"}, Cy={"player": "zoe"}, Loner={}, Prince={"npc": True})
    output = tmp_path / "sheets.zip"
    ran = cli("export", "sheets", "--format", "zip", "-o", output)
    assert ran.exit_code == 0, ran.output
    files = unzipped(output.read_bytes())
    assert list(files) == ["con (1).html", "Loner.html", "zoe (2).html", "Zoë.html"]
    page = files["Zoë.html"]
    for shown in (
        "Igor &lt;b&gt;",
        "Quick ×2",
        "children",
        "A history",
        "Brawl 4",
        "Removal of Prey Exclusion",
    ):
        assert shown in page
    assert not [secret for secret in (*SECRETS, "Loner", ">Bo<", ">Cy<", ">Prince<") if secret in page]
    assert not re.search(r'src=|url\(|@import|href="[^#]', page)


def test_pasting_twice_asks_once_even_after_it_is_declined(table, home, paste):
    rich(table, **BRUJAH)
    page = home()
    text = text_from(page, ("ability: Brawl", ""), ("ability: Occult", ", taught by Tom%2C Jr"))
    assert "Brawl 4, at 6 XP" in paste(f"Hello!\n{text}\nThanks\n\n{text}")
    assert waiting(table) == [("Brawl 4", 6), ("Occult 1", 3)]
    brawl, occult = table.game.all(Purchase)
    assert occult.teacher == "Tom, Jr"
    table.do("decline_purchase", purchase=brawl.id)
    assert "Brawl 4 was pasted before, and was declined." in paste(text)
    assert waiting(table) == [("Occult 1", 3)]


def test_a_text_survives_being_wrapped_and_quoted(table, home, paste):
    rich(table, name="Ana; the (Red), 100%", **BRUJAH)
    text = text_from(home(), ("virtue: self", ""), ("ability: Animal Ken", ", taught by Old Tom"))
    paste(
        textwrap.fill(
            text,
            18,
            initial_indent="> > ",
            subsequent_indent="> > ",
            break_on_hyphens=False,
            break_long_words=False,
        )
    )
    assert waiting(table) == [("Self-Control 4", 6), ("Animal Ken 1", 3)]


def test_a_garbled_text_says_so_and_spoils_no_other(table, home, paste):
    rich(table, **BRUJAH)
    page = home()
    text, good = text_from(page, ("ability: Brawl", "")), text_from(page, ("trait: physical", ""))
    said = paste("\n".join([text[20:], text.replace("Brawl", "Melee"), text[:-12], good, text[:-1] + " "]))
    assert said.count("Garbled") == 4
    assert waiting(table) == [("Physical 6", 1)]
    assert "There is no request in that" in paste("Can I have Brawl?")


def test_it_is_asked_at_todays_price_unless_the_sheet_is_out_of_date(table, home, paste):
    ana = rich(table, xp=10, **BRUJAH)
    text = text_from(home(), ("ability: Brawl", ""), ("willpower", ""), ("discipline: Potence", ""))
    buy(table, ana, "ability", "Brawl")
    table.settings(experience={"price_list": "Live action"})
    said = paste(text)
    assert "Out of date Ana : Brawl has become 4 since that sheet was made." in said
    assert "Willpower 3, at 3 XP. Their sheet said 2." in said
    assert "Not asked Ana : Potence 3 costs 6 XP, and Ana has 1 besides" in said
    assert waiting(table) == [("Willpower 3", 3)]


def test_everything_that_a_sheet_offers_can_be_asked_for(table, home, paste):
    table.book("laws_1999")
    sorcerer = {"disciplines": {"Thaumaturgy": 3}, "skipped_levels": {"Thaumaturgy": [2]}}
    rich(table, xp=999, **WHOLE | sorcerer)
    page = home()
    added = {"trait": ", word Quick", "speciality": ", word Duels", "merit": "Luck, level 2"}
    wares = dict.fromkeys(re.findall(r'data-line="([a-z ]+):', page))
    paste(text_from(page, *((f"{ware}:", added.get(ware, ", taught by Tom")) for ware in wares)))
    assert len(waiting(table)) == len(wares) == 15
    for purchase in table.game.all(Purchase):
        table.do("approve_purchase", purchase=purchase.id)


def test_the_desk_buys_an_adjective_a_merit_and_a_removal(table, desk):
    table.book("laws_1999")
    ana = rich(table, **WHOLE)
    path = f"/desk/experience/characters/{ana}"
    offers = [html.unescape(value) for value in re.findall(r'<option value="(\[[^"]+)"', desk.get(path).text)]
    trait, removal = (next(one for one in offers if word in one) for word in ("social", "Impatient"))
    for form in ({"offer": trait}, {"offer": removal}, {"ware": "merit", "name": "Luck", "level": "3"}):
        assert desk.post(f"{path}/purchases", data=form | {"word": "Genial"}).status_code == 302
    sheet = table[ana].sheet
    assert sheet.adjectives.social[-1] == "Genial"
    assert sheet.merits_in_full[-1] == "Luck (3)"
    assert table[ana].xp_unspent == 91
    assert sheet.negative_traits.mental.count("Impatient") == 1
