from tests.table import ORGANISER


def test_a_player_saves_their_sheet_log_and_xp_as_one_file(phone_of, table):
    zoe = table.add("Zoë <b> [ST]SECRET[/ST]", abilities={"Brawl": 3}, staff_notes="SECRET")
    table.do("spend", by=table.add("Bo"), blood=1)
    table.do("spend", by=zoe, blood=2, note="<script>")
    table.do("close_night", ORGANISER)
    saved = phone_of(zoe).get("/me/summary")
    assert saved.headers["Content-Disposition"] == "attachment; filename=Zoe_b_2027-01-09.html"
    for words in ("Zoë &lt;b&gt;", "8 of 10", "Brawl 3", "spends 2 blood (&lt;script&gt;)", "0 unspent"):
        assert words in saved.text
    for words in ("SECRET", "Bo ", "<script", "<link"):
        assert words not in saved.text


def test_a_stranger_gets_no_summary(app, table):
    table.add("Ana")
    refused = app.test_client().get("/me/summary")
    assert refused.status_code != 200 and "Ana" not in refused.text
