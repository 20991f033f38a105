import pypdfium2

from larp.rules.characters.cards import Card
from tests.exchange.test_paper import ADDRESS
from tests.printed import links_in
from tests.server import larp


def test_the_desk_prints_cards_and_remembers_their_address(desk, table, folder):
    card = table.game.get(Card, ana := table.add("Ana"))
    printed = desk.post("/desk/paper", data={"document": "cards", "base_url": "192.168.8.2:8000/"})
    assert links_in(printed.data) == [card.link(ADDRESS)]
    assert folder.printed_for == ADDRESS
    alone = desk.post("/desk/paper", data={"document": "cards", "only": ana, "base_url": "hall.test"})
    assert links_in(alone.data) == [card.link("http://hall.test")]
    assert folder.printed_for == ADDRESS


def test_what_cannot_be_printed_is_refused_in_words(desk, folder):
    assert "nobody to print" in desk.post("/desk/paper", data={"document": "cards"}).text
    assert "an address like" in desk.post("/desk/paper", data={"document": "cards", "base_url": "a b"}).text
    assert desk.post("/desk/paper", data={"document": "scrolls"}).status_code == 400
    assert folder.printed_for is None


def test_the_command_line_prints_while_a_server_holds_the_data(table, folder, tmp_path):
    ana, bo = table.cast(Ana={}, Bo={})
    file, revision = tmp_path / "cards.pdf", table.store.head().revision
    arguments = ("cards", "--data", folder.path, "-o", file, "--base-url", ADDRESS)
    with folder.held():
        assert b"2 cards" in larp(*arguments, check=True).stdout
    assert links_in(file.read_bytes()) == [table.game.get(Card, id).link(ADDRESS) for id in (ana, bo)]
    assert (folder.printed_for, table.store.head().revision) == (ADDRESS, revision)
    larp(*arguments, "--only", "bo", "--paper", "Letter", check=True)
    assert links_in(file.read_bytes()) == [table.game.get(Card, bo).link(ADDRESS)]


def test_a_failed_command_says_why_and_leaves_the_old_file(folder, tmp_path):
    file = tmp_path / "cards.pdf"
    file.write_text("old")
    failed = larp("cards", "--data", folder.path, "-o", file, "--base-url", ADDRESS)
    assert (failed.returncode, file.read_text()) == (1, "old")
    assert b"nobody to print" in failed.stderr
    assert b"Traceback" not in failed.stderr


def test_long_names_break_at_hyphens_and_never_crowd_out_what_follows(desk, table):
    name = "Maximiliana-Theodora von Hohenzollern-Sigmaringen the Younger"
    table.add(name, player=name, main_hand={"name": f"The sword of {name}", "skill": "Melee", "damage": 2})
    pdf = desk.post("/desk/paper", data={"document": "cards", "base_url": ADDRESS}).data
    text = pypdfium2.PdfDocument(pdf)[0].get_textpage().get_text_range()
    for whole in ("Theodora von\r\n", "Sigmaringen the\r\n", "keep this side hidden", "2 lethal"):
        assert whole in text
