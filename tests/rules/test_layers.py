"""The shape of the rules: old paths, names that are taken once, and what a rule set must supply."""

import importlib
from dataclasses import dataclass
from pathlib import Path

import pytest

import larp.rules
from larp.old_paths import MOVED
from larp.play.view import view
from larp.rules.challenge.closing import consequence
from larp.rules.challenge.record import Purpose
from larp.rules.command import Command
from larp.rules.core.actor import NARRATORS
from larp.rules.core.record import Record
from larp.rules.core.refusal import Refusal
from larp.rules.referee import objection
from larp.rules.rulebook.house import RULESETS
from larp.rules.ruleset import ruleset_called


def test_an_old_path_gives_the_very_same_module():
    for old, new in MOVED.items():
        assert importlib.import_module(f"larp.rules.{old}") is importlib.import_module(f"larp.rules.{new}")


def test_no_file_or_folder_takes_an_old_modules_name():
    folder = Path(larp.rules.__file__).parent
    paths = [folder.joinpath(*old.split(".")) for old in MOVED]
    assert [path for path in paths if path.with_suffix(".py").exists() or path.is_dir()] == []


def test_a_second_of_one_name_fails_as_it_is_defined():
    def challenge(game, id):
        return None

    with pytest.raises(TypeError, match="Two views"):
        view(NARRATORS)(challenge)
    with pytest.raises(TypeError, match="Two consequences"):
        consequence(Purpose.ATTACK)(challenge)
    with pytest.raises(TypeError, match="Two records"):
        type("Character", (Record,), {})
    with pytest.raises(TypeError, match="Two commands"):
        type("Throw", (Command,), {})


@pytest.mark.parametrize("key", RULESETS)
def test_a_rule_set_is_found_by_its_folders_name_and_ships_its_own_tables(key):
    assert ruleset_called(key).key == ruleset_called(key).tables.ruleset == key


def test_a_command_of_another_book_is_refused(table):
    @dataclass(frozen=True, kw_only=True)
    class ForeignBase(Command):
        book = "another"

    refusal = objection(table.game, ForeignBase())
    assert isinstance(refusal, Refusal) and refusal.code == "other_book"
