"""Lists what other people's code may rely on, and finds what today's code has lost of such a list.

Run it against a release's code, never against today's:

    git worktree add --detach ../release 8075f16
    PYTHONPATH=../release python scripts/surface.py > tests/release/surface.txt

A line is a kind, a name, and what that holds, with spaces between. A signature is written as in Python,
but with nothing after the `=` of an optional argument. `.name` is a member of the class before it.

    module larp.rules.items Harm .LETHAL Damage(amount,harm=) .amount .harm
    command spend (*,by,blood=)
    route /api/commands POST
"""

import ast
import dataclasses
import importlib
import inspect
import logging
import re
import tempfile
from collections.abc import Iterator
from contextlib import closing
from enum import Enum
from inspect import Parameter
from pathlib import Path
from typing import Any, TypeVar

import click

import larp
from larp.cli import main
from larp.play.engine import Engine
from larp.play.view import View
from larp.rules.command import Command
from larp.rules.core.record import Record
from larp.store.folder import DataFolder
from larp.web.app import create_app

Lines = dict[tuple[str, str], list[str]]
"""What each kind and name holds."""

_PROGRAMS = ("larp.__main__", "larp.store.migrations.")
"""These are run, not imported."""
_BY_POSITION = (Parameter.POSITIONAL_ONLY, Parameter.POSITIONAL_OR_KEYWORD)
_BY_NAME = (Parameter.POSITIONAL_OR_KEYWORD, Parameter.KEYWORD_ONLY)
_STARS = {Parameter.VAR_POSITIONAL: "*", Parameter.VAR_KEYWORD: "**"}
_ABSENT = object()


# Signatures


def signature_of(thing: Any, *, is_method: bool = False) -> str:
    """Empty for what is not a function or a class, and for a class that is not called with arguments."""
    if not (inspect.isclass(thing) or inspect.isroutine(thing)) or isinstance(thing, type(Enum)):
        return ""
    try:
        parameters = list(inspect.signature(thing).parameters.values())
    except ValueError:  # It is built in, as a plain exception's is.
        return ""
    if is_method and parameters and parameters[0].kind in _BY_POSITION:
        del parameters[0]
    bare = [
        Parameter(one.name, one.kind, default=one.empty if one.default is one.empty else 0)
        for one in parameters
    ]
    return str(inspect.Signature(bare)).replace("=0", "=").replace(" ", "")


def _parameters(signature: str) -> list[Parameter]:
    parameters: list[Parameter] = []
    kind: Any = Parameter.POSITIONAL_OR_KEYWORD
    for part in filter(None, signature.strip("()").split(",")):
        name = part.strip("*=")
        if part == "/":
            parameters = [one.replace(kind=Parameter.POSITIONAL_ONLY) for one in parameters]
        elif part.startswith("**"):
            parameters.append(Parameter(name, Parameter.VAR_KEYWORD))
        elif part.startswith("*"):
            parameters += [Parameter(name, Parameter.VAR_POSITIONAL)] if name else []
            kind = Parameter.KEYWORD_ONLY
        else:
            parameters.append(Parameter(name, kind, default=0 if part.endswith("=") else Parameter.empty))
    return parameters


def still_binds(old: str, new: str) -> bool:
    """Whether every call that fitted the old signature fits the new one, and means the same."""
    before, after = _parameters(old), _parameters(new)
    places = [one for one in after if one.kind in _BY_POSITION]
    names = {one.name: one for one in after if one.kind in _BY_NAME}
    always_given = set()
    for place, was in enumerate(before):
        if was.kind in _STARS:
            gains_a_place = was.kind is Parameter.VAR_POSITIONAL and len(places) != place
            if gains_a_place or all(one.kind is not was.kind for one in after):
                return False
            continue
        at_its_place = places[place] if place < len(places) else None
        now = at_its_place if was.kind is Parameter.POSITIONAL_ONLY else names.get(was.name)
        if now is None or (was.kind in _BY_POSITION and now is not at_its_place):
            return False
        if was.default is was.empty:
            always_given.add(now.name)
    return all(
        one.kind in _STARS or one.default is not one.empty or one.name in always_given for one in after
    )


# Modules


def _defined(statements: list[ast.stmt]) -> Iterator[str]:
    """The names that a module binds itself. What it imports belongs to another."""
    for statement in statements:
        if isinstance(statement, ast.FunctionDef | ast.AsyncFunctionDef | ast.ClassDef):
            yield statement.name
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            for node in ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    yield node.id
        elif isinstance(statement, ast.If | ast.Try):
            yield from _defined(statement.body + statement.orelse)


def _fields(shape: type) -> list[str]:
    return [field.name for field in dataclasses.fields(shape)] if dataclasses.is_dataclass(shape) else []


def _members(shape: type) -> list[str]:
    if issubclass(shape, Enum):
        own = [*shape.__members__, *vars(shape)]
    else:
        # What every command or record inherits is listed once, under those two.
        parents = [one for one in shape.__mro__[1:] if one not in (Command, Record)]
        ours = [shape, *(one for one in parents if one.__module__.startswith("larp."))]
        own = [*_fields(shape), *(name for one in ours for name in vars(one))]
    return [name for name in dict.fromkeys(own) if not name.startswith("_")]


def _member_signature(shape: type, name: str) -> str | None:
    """None if the class has no such member."""
    if name in _fields(shape):
        return ""
    stored = inspect.getattr_static(shape, name, _ABSENT)
    if stored is _ABSENT:
        return None
    if isinstance(stored, classmethod | staticmethod) or inspect.isclass(stored):
        return signature_of(getattr(shape, name))
    return signature_of(stored, is_method=True) if callable(stored) else ""


def _public(path: str, source: Path) -> Iterator[str]:
    module = importlib.import_module(path)
    for name in dict.fromkeys(_defined(ast.parse(source.read_bytes()).body)):
        thing = getattr(module, name, _ABSENT)
        if name.startswith("_") or thing is _ABSENT or isinstance(thing, TypeVar | logging.Logger):
            continue
        yield name + signature_of(thing)
        if inspect.isclass(thing) and thing.__module__ == path:
            yield from (f".{member}{_member_signature(thing, member)}" for member in _members(thing))


def _modules() -> Lines:
    root = Path(larp.__file__).parent
    lines: Lines = {}
    for source in sorted(root.rglob("*.py")):
        path = ".".join(source.relative_to(root.parent).with_suffix("").parts).removesuffix(".__init__")
        if not path.startswith(_PROGRAMS):
            lines["module", path] = list(_public(path, source))
    return lines


def _lost_from_module(path: str, entries: list[str]) -> Iterator[str]:
    """Each name is looked up as a caller would, so it may have moved if its old path still serves it."""
    try:
        module = importlib.import_module(path)
    except ImportError as error:
        yield f"module {path} can't be imported: {error}"
        return
    owner, thing = "", _ABSENT
    for entry in entries:
        name, bracket, rest = entry.partition("(")
        if not name.startswith("."):
            owner, thing = name, getattr(module, name, _ABSENT)
            now = None if thing is _ABSENT else signature_of(thing)
            # A constant may become anything: only a signature that there was must be kept.
            if now is None or bracket:
                yield from _changed(f"{path}.{name}", bracket + rest, now)
        elif thing is not _ABSENT:
            now = _member_signature(thing, name[1:]) if inspect.isclass(thing) else None
            yield from _changed(f"{path}.{owner}{name}", bracket + rest, now)


def _changed(what: str, old: str, new: str | None) -> Iterator[str]:
    if new is None:
        yield f"{what} is gone"
    elif bool(old) != bool(new) or not still_binds(old, new):
        yield f"{what} was {old or 'a value'}, and is now {new or 'a value'}"


# The wire, the web and the command line


def _paths(rule: str) -> list[str]:
    """One for each word that the rule chooses among. A variable's name is not part of any address."""
    if choice := re.search(r"<any\((.*?)\):\w+>", rule):
        words = [word.strip(" '\"") for word in choice[1].split(",")]
        return [path for word in words for path in _paths(rule.replace(choice[0], word))]
    return [re.sub(r"<(\w+:)?\w+>", r"<\1>", rule).replace(" ", "")]


def _web() -> Lines:
    with tempfile.TemporaryDirectory() as scratch:
        folder = DataFolder(Path(scratch))
        with closing(folder.open()) as store:
            app = create_app(folder, Engine(store))
    lines: Lines = {("socket", "events"): sorted(app.extensions["socketio"].server.handlers["/"])}
    for rule in app.url_map.iter_rules():
        for path in _paths(rule.rule):
            lines.setdefault(("route", path), []).extend(
                sorted({*(rule.methods or ())} - {"HEAD", "OPTIONS"})
            )
    return lines


def _command_line(command: click.Command, name: str) -> Lines:
    """Its arguments as a signature, with any flag that must be given. Then its flags and their choices."""
    arguments = [one for one in command.params if isinstance(one, click.Argument)]
    flags = [one for one in command.params if one not in arguments]
    call = [
        f"{'*' * (one.nargs < 0)}{one.name}{'=' * (one.nargs > 0 and not one.required)}" for one in arguments
    ]
    needed = [str(one.name) for one in flags if one.required]
    entries = [f"({','.join([*call, '*', *needed] if needed else call)})"]
    for flag in flags:
        takes_a_value = not getattr(flag, "is_flag", False)
        entries += [spelling + "=" * takes_a_value for spelling in (*flag.opts, *flag.secondary_opts)]
    for one in command.params:
        entries += [f"{one.opts[0]}={choice}" for choice in getattr(one.type, "choices", ())]
    lines: Lines = {("cli", name): entries}
    if isinstance(command, click.Group):
        context = click.Context(command)
        for inner in command.list_commands(context):
            if found := command.get_command(context, inner):
                lines |= _command_line(found, f"{name}/{inner}")
    return lines


def _registered() -> Lines:
    """Everything but the modules. Making the app comes first, since it imports every command and view."""
    lines = _web() | _command_line(main, "larp")
    for name, shape in Command.KNOWN.items():
        if shape.on_the_wire:
            lines["command", name] = [signature_of(shape)]
    return lines | {("view", "names"): sorted(View.KNOWN), ("record", "kinds"): sorted(Record.KINDS)}


def snapshot() -> str:
    lines = _registered() | _modules()
    return "".join(" ".join([*key, *entries]) + "\n" for key, entries in sorted(lines.items()))


def lost_since(snapshot: str) -> list[str]:
    """A sentence for each thing in a snapshot that today's code no longer offers."""
    today = _registered()
    lost: list[str] = []
    for kind, name, *entries in map(str.split, snapshot.splitlines()):
        if kind == "module":
            lost += _lost_from_module(name, entries)
        elif (kind, name) not in today:
            lost.append(f"{kind} {name} is gone")
        else:
            for entry in entries:
                if entry.startswith("("):
                    lost += _changed(f"{kind} {name}", entry, today[kind, name][0])
                elif entry not in today[kind, name]:
                    lost.append(f"{kind} {name}: {entry} is gone")
    return lost


if __name__ == "__main__":
    print(snapshot(), end="")
