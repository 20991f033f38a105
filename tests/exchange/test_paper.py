"""Every PDF is rendered and read back, as a printer and a phone would."""

import random

import pypdfium2
import pytest

from larp.exchange.paper.lettering import Type, runs
from larp.exchange.paper.order import Document, Order, Size, address_of
from larp.exchange.paper.press import press
from larp.exchange.paper.printing import render
from larp.rules.characters.cards import Card
from larp.rules.core.refusal import Refusal
from larp.rules.feeding.bonds import Bond
from larp.rules.standing.parties import Party
from tests.exchange.whole_sheet import SECRETS, WHOLE
from tests.printed import codes
from tests.table import ORGANISER

ADDRESS = "http://192.168.8.2:8000"
MM = 72 / 25.4


def printed(table, document=Document.CARDS, **order):
    return pypdfium2.PdfDocument(render(table.game, Order(document=document, base_url=ADDRESS, **order)))


def words(pdf):
    return " ".join(" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf)


def outside(pdf):
    """The words on the public panels of the first page."""
    page = pdf[0]
    fold = page.get_width() / 2 - 31.5 * MM
    return " ".join(page.get_textpage().get_text_bounded(right=fold, top=page.get_height() - 22 * MM).split())


@pytest.mark.parametrize(("size", "width"), [(Size.A4, 210), (Size.LETTER, 215.9)])
def test_cards_scan_to_their_characters_in_order_of_player(table, size, width):
    ids = {player: table.add(f"{player}'s own", player=player) for player in ("Zoe", "Émile", "ana", "Fay")}
    pdf = printed(table, size=size)
    assert pdf[0].get_width() / MM == pytest.approx(width, abs=0.1)
    links = [table.game.get(Card, ids[player]).link(ADDRESS) for player in ("ana", "Émile", "Fay", "Zoe")]
    assert [code.text for code in codes(pdf)] == links


def test_the_qr_is_25_mm_at_level_q_with_a_quiet_zone(table):
    table.add("Ana")
    pdf = printed(table)
    (code,), to_a_mm = codes(pdf, dpi=254), 10
    near, far = code.position.top_left, code.position.bottom_right
    assert code.ec_level == "Q"
    assert (far.x - near.x) / to_a_mm == pytest.approx(25, abs=0.3)
    quiet = 4 * 25 * to_a_mm // 33
    image = pdf[0].render(scale=254 / 72).to_pil().convert("L")
    image.paste(255, (near.x - 2, near.y - 2, far.x + 2, far.y + 2))
    assert image.crop((near.x - quiet, near.y - quiet, far.x + quiet, far.y + quiet)).getextrema() == (
        255,
        255,
    )


def test_the_outside_gives_nothing_away_and_the_inside_has_the_rest(table):
    ana = table.add(
        "Ana", pronouns="she/her", clan="Brujah", generation=10, physical=11, abilities={"Brawl": 3}
    )
    pdf = printed(table)
    assert outside(pdf) == f"Ana she/her {table[ana].public_code} Name me in a challenge by this code"
    inside = words(pdf)
    assert table.game.get(Card, ana).typed_code in inside
    assert "PHYSICAL 11" in inside
    assert "Brawl ○○○" in inside
    assert inside.count("☐") == 13 + 4 + 7


def test_npcs_the_dead_and_the_retired_get_no_card_unless_it_is_asked_for(table):
    ana, prince, _, ash = table.cast(
        Ana={}, Prince={"npc": True}, Old={"retired": True, "check_in": False}, Ash={}
    )
    for _ in range(2):
        table.do("deal_damage", to=ash, amount=4, harm="aggravated")
    assert [code.text for code in codes(printed(table))] == [table.game.get(Card, ana).link(ADDRESS)]
    assert "Prince" in outside(printed(table, only=(prince,)))


def test_a_reissued_card_prints_alone_with_its_new_secret(table):
    ana, _ = table.cast(Ana={}, Bo={})
    old = table.game.get(Card, ana).link(ADDRESS)
    table.do("reissue_card", character=ana)
    (code,) = codes(printed(table, only=(ana,)))
    assert old != code.text == table.game.get(Card, ana).link(ADDRESS)


@pytest.mark.parametrize("document", list(Document))
def test_staff_text_is_only_on_the_copies_for_staff(table, document):
    secret = "[ST]Sabbat[/ST]"
    knife = {"name": f"Knife {secret}", "skill": f"Melee {secret}", "notes": f"Old. {secret}"}
    table.settings(armoury=[knife, {"name": secret, "notes": "Sabbat relic"}])
    table.do("describe_chronicle", ORGANISER, name=f"Prague {secret}")
    table.add(
        f"Ana {secret}",
        player=f"Alex {secret}",
        pronouns="she [st]Sabbat",
        clan=secret,
        abilities={f"Lore {secret}": 2, secret: 3},
        merits=[secret],
        main_hand={"name": secret, "notes": "Sabbat relic"},
        off_hand=knife,
        carried=[{"name": secret, "notes": "Sabbat relic"}],
        notes=f"Harpy. {secret}",
        staff_notes="Sabbat",
        diableries=2,
    )
    pdf = printed(table, document)
    everything = words(pdf) + str(pdf.get_metadata_dict())
    assert ("Sabbat" in everything) == document.for_staff
    assert ("Diableries" in everything) == (document is Document.STAFF_SHEETS)


@pytest.mark.parametrize(
    ("name", "reads"),
    [
        ("<b>Ana</b> &amp; (Bo\\)", "<b>Ana</b> &amp; (Bo\\)"),
        ("Ярослава Ξένη Nguye\u0302\u0303n", "Ярослава Ξένη Nguyễn"),
        ("山田 太郎", "山田 太郎"),
        ("김민수", "김민수"),
        ("अर्जुन", "arjun"),
    ],
)
def test_names_print_as_they_are_written_or_else_in_latin_letters(table, name, reads):
    table.add(name)
    assert outside(printed(table)).startswith(reads)


def test_hebrew_runs_right_to_left_and_arabic_is_joined():
    assert runs("דוד בן (3)", False) == (("DejaVuSans", "(3) ןב דוד"),)
    assert runs("ليلى", False) == (("DejaVuSans", "\ufef0\ufee0\ufef4\ufedf"),)


def test_any_text_can_be_set_within_its_width():
    chance, type = random.Random(4), Type(9)
    for _ in range(200):
        blocks = [
            chance.choice((0x20, 0x300, 0x590, 0x600, 0x900, 0x2000, 0x4E00, 0x1F600)) for _ in range(40)
        ]
        text = "".join(chr(block + chance.randrange(0x70)) for block in blocks)
        assert all(type.width(line) <= 201 or len(line) == 1 for line in type.wrapped(text, 200))


def test_the_longest_name_and_the_fullest_sheet_stay_on_their_panels(table):
    abilities = {f"Lore of the {number}th house": 5 for number in range(80)}
    table.add("W" * 200, generation=4, blood_pool=999, abilities=abilities)
    pdf = printed(table)
    assert outside(pdf).count("W") == 200
    assert "more" in words(pdf)
    page = pdf[0]
    below_the_card = page.get_height() / 2 + 42.5 * MM
    assert not page.get_textpage().get_text_bounded(top=below_the_card).strip()


def test_long_notes_run_on_to_more_pages(table):
    table.add("Ana", notes="A long night. " * 2_000 + "Dawn.")
    pdf = printed(table, Document.SHEETS)
    assert len(pdf) > 2
    assert words(pdf).endswith("Dawn.")


def test_the_doors_roster_has_names_only_and_headings_on_every_page(table):
    for number in range(45):
        table.add(f"Guest {number}", clan="Brujah", check_in=False)
    table.add("Prince", npc=True, check_in=False)
    door, staff = printed(table, Document.ROSTER), words(printed(table, Document.STAFF_ROSTER))
    assert words(door).count("Pronouns") == len(door) == 2
    assert words(door).count("Guest") == 45
    for secret in ("Brujah", "Prince"):
        assert secret in staff
        assert secret not in words(door)


def test_the_poster_joins_the_wifi_and_opens_the_console(table):
    table.do("describe_chronicle", ORGANISER, name="Prague", wifi_name="Elysium", wifi_password="no;mirror")
    pdf = printed(table, Document.POSTER)
    assert [code.text for code in codes(pdf)] == [r"WIFI:T:WPA;S:Elysium;P:no\;mirror;;", ADDRESS]
    assert "no;mirror" in words(pdf)
    assert "stay connected" in words(pdf)


def test_the_press_prints_in_another_process_and_tells_its_progress(table):
    order, told = Order(document=Document.CARDS, base_url=ADDRESS), []
    with pytest.raises(Refusal, match="nobody to print"):
        press(table.game, order, print)
    table.cast(Ana={}, Bo={})
    pdf = pypdfium2.PdfDocument(press(table.game, order, lambda *progress: told.append(progress)))
    assert told[-1][0] in ("Starting", "Drawing")  # How often it is told depends on how the pipe is read.
    assert words(pdf) == words(printed(table))


@pytest.mark.parametrize("typed", ["192.168.8.2:8000", " HTTP://192.168.8.2:8000/ "])
def test_an_address_is_read_as_people_type_it(typed):
    assert address_of(typed) == ADDRESS


@pytest.mark.parametrize(
    "typed", ["", "ftp://hall", "hall:port", "http://a b", "http://[", "hall/?x", "h" * 200]
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(Refusal, match="address"):
        address_of(typed)


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("192.168.8.2", ADDRESS),
        ("hall:80", "http://hall:80"),
        ("https://hall.example", "https://hall.example"),
    ],
)
def test_an_address_with_no_port_gets_the_servers(typed, printed):
    assert address_of(typed, 8000) == printed


def test_a_card_has_enough_inside_to_play_on_and_none_of_it_outside(table):
    table.book("laws_1999")
    ana = table.add("Ana", **WHOLE)
    pdf = printed(table)
    assert outside(pdf) == f"Ana she/her {table[ana].public_code} Name me in a challenge by this code"
    inside = words(pdf)
    for shown in (
        "Generation 10",
        "Potence 3",
        "Courage 5",
        "Humanity 4",
        "☐☐Quick",
        "Negative: Impatient ×2",
    ):
        assert shown in inside
    assert all(shown in inside for shown in ("Healthy", "Bruised", "Wounded", "Brawl (Boxing)", "Armour 2"))
    assert inside.count("☐") == 13 + 4 + (3 + 3 + 2) + (7 + 5 + 5)
    assert not any(secret in inside for secret in SECRETS)


@pytest.mark.parametrize("document", [Document.SHEETS, Document.STAFF_SHEETS, Document.STAFF_ROSTER])
def test_sheets_and_the_staffs_roster_are_whole(table, document):
    table.book("laws_1999")
    table.add("Ana", **WHOLE)
    text = words(printed(table, document))
    for shown in ("Quick ×2", "Lame", "Healthy 3", "Boxing", "children", "Prince Aldo", "Armour 2", "Clumsy"):
        assert shown in text
    assert ("Hunted" in text) == document.for_staff


def test_an_item_card_has_its_description_a_number_the_date_and_a_line_to_sign(table):
    ana = table.add("Ana", **WHOLE)
    text, code = words(printed(table, Document.ITEMS)), table[ana].public_code
    for shown in (
        "with a scorched haft",
        f"No. {code}-1",
        f"No. {code}-2",
        "2027-01-15",
        "Signed by",
        "Negative: Heavy",
    ):
        assert shown in text


def test_a_guest_is_on_the_roster_and_gets_a_card_only_by_name(table):
    ana, visitor = table.cast(Ana={}, Visitor={})
    game = table.game
    game.change(table[visitor], guest=True)

    def cast(document, **order):
        return [one.id for one in Order(document=document, base_url=ADDRESS, **order).cast(game)]

    assert cast(Document.CARDS) == cast(Document.SHEETS) == [ana]
    assert cast(Document.ROSTER) == [ana, visitor]
    assert cast(Document.CARDS, only=(visitor,)) == [visitor]


def test_a_players_sheet_has_only_the_bonds_that_they_know_of(table):
    ana, game = table.add("Ana"), table.game
    for name, known in (("Aldo", True), ("Mithras", False)):
        game.put(Bond(id=name, thrall=ana, regnant=Party(name=name), steps=2, known=known))
    for document in (Document.SHEETS, Document.STAFF_SHEETS, Document.STAFF_ROSTER):
        text = words(pypdfium2.PdfDocument(render(game, Order(document=document, base_url=ADDRESS))))
        assert "Aldo (step 2 of 3)" in text
        assert ("Mithras" in text) == document.for_staff
