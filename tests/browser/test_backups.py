from playwright.sync_api import expect

from tests.hall import pick, tap
from tests.safety.wifi import blood


def test_a_night_is_restored_from_a_download_and_caught_up_from_paper(hall):
    ana = hall.table.add("Ana")
    laptop, tablet = hall.laptop("/desk/backups"), hall.tablet()
    pick(tablet, "Ana")
    with laptop.expect_download() as download:
        tap(laptop, "Download a fresh one")
    hall.do("spend", by=ana, blood=6)
    expect(blood(tablet, 4)).to_be_visible()

    laptop.get_by_label("Or a file").set_input_files(download.value.path())
    laptop.get_by_label("Replace the whole chronicle").check()
    tap(laptop, "Restore")
    expect(laptop.get_by_text("Restored Our chronicle: 1 character")).to_be_visible()
    expect(blood(tablet, 10)).to_be_visible()

    tap(laptop, "Catch up from paper", role="link")
    laptop.get_by_label("Ana: Blood left").fill("7")
    tap(laptop, "Take these totals")
    expect(blood(tablet, 7)).to_be_visible()
