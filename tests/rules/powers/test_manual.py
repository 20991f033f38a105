from pathlib import Path

from larp.rules.house import shipped_rules
from larp.rules.powers.wording import outcome_in_words

MANUAL = Path(__file__).parents[3] / "docs" / "powers.md"


def conversions():
    for power in shipped_rules().powers:
        if does := [said for outcome in power.outcomes if (said := outcome_in_words(outcome, power))]:
            yield f"| {power.path or power.discipline} | {power.name} | {'. '.join(does)} |"


def test_the_manual_lists_what_every_shipped_power_does():
    table = MANUAL.read_text(encoding="utf-8").partition("| What the console does |\n|---|---|---|\n")[2]
    assert table.splitlines() == list(conversions())
