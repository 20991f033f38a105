import pytest


@pytest.mark.parametrize("level", ["luck", "virtue"])
def test_no_overruling_gives_the_house_rules_another_books_retest(table, level):
    ana, bo = table.cast(Ana={}, Bo={})
    table.do("open_challenge", by=ana, against=bo, category="social")
    table.step("throw", result="lose")
    with table.refused("other_book"):
        table.step("retest", by=ana, level=level, overrule="I say so")
