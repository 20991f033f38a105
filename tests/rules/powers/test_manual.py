import re
import tomllib
from pathlib import Path

from larp.rules.powers.wording import outcome_in_words
from larp.rules.rulebook.house import shipped_rules

MANUAL = Path(__file__).parents[3] / "docs" / "powers.md"


def conversions():
    for power in shipped_rules().powers:
        if does := [said for outcome in power.outcomes if (said := outcome_in_words(outcome, power))]:
            yield f"| {power.path or power.discipline} | {power.name} | {'. '.join(does)} |"


def test_the_manual_lists_what_every_shipped_power_does():
    table = MANUAL.read_text(encoding="utf-8").partition("| What the console does |\n|---|---|---|\n")[2]
    assert table.splitlines() == list(conversions())


def test_the_manuals_examples_are_powers_that_work(table):
    (example,) = re.findall(r"```toml\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL)
    ana = table.add("Ana", disciplines={"Visceratika": 2, "Fortune": 1})
    table.settings(**tomllib.loads(example))
    for power in table.game.rules.powers:
        table.do("use_power", by=ana, power=power.key)
    assert [effect.name for effect in table[ana].effects] == ["Stone Skin", "Charmed Tongue"]
