"""The powers of a chronicle that the first release stored."""

import msgspec

from larp.rules.powers.upgrading import brought_up_to_date
from larp.rules.powers.wording import effect_in_words
from larp.rules.rulebook.house import shipped_rules
from larp.rules.rulebook.powers import Power
from larp.store import archive
from tests.release.stored import FILE, Stored, differences


def test_unedited_powers_gain_the_new_rules_and_lose_nothing(tmp_path):
    archive.unpack(FILE, tmp_path / "chronicle.db")
    stored = Stored(tmp_path / "chronicle.db").all("rulebook")[0]["rules"]["powers"]
    next(row for row in stored if row["name"] == "Possession")["willpower"] = 3
    mended = brought_up_to_date(stored)
    assert not list(differences(stored, mended))
    powers = {power.name: power for power in msgspec.convert(mended, list[Power])}
    assert powers["Mesmerize"].until_fired
    assert powers["Mask of a Thousand Faces"].disguises
    assert not powers["Possession"].only_on
    assert "1 trait fewer" in effect_in_words(powers["Dread Gaze"], shipped_rules())
