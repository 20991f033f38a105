"""An option is a button: a command, ready to send, and why it would be refused if it would."""

from dataclasses import dataclass
from typing import Any

from larp.play.messages import written
from larp.rules.command import Command
from larp.rules.game import Game
from larp.rules.referee import objection
from larp.rules.ruleset import Button


@dataclass(frozen=True)
class Objection:
    code: str
    sentence: str
    overrulable: bool


@dataclass(frozen=True)
class Option:
    label: str
    detail: str
    """What it costs or does."""
    command: dict[str, Any]
    refusal: Objection | None


def option(game: Game, label: str, command: Command, detail: str = "") -> Option:
    """The command itself is tried out, so a button can't disagree with it."""
    refusal = objection(game, command)
    # Only staff overrule. Staff-only text is taken out of the sentence with the rest of its view.
    overrulable = game.actor.knows_secrets
    why = Objection(refusal.code, refusal.sentence, refusal.overrulable and overrulable) if refusal else None
    return Option(label, detail, written(command), why)


def alike(game: Game, buttons: list[Button]) -> list[Option]:
    """For buttons that are all as legal as the first, which alone is tried."""
    refusal = option(game, "", buttons[0].command).refusal if buttons else None
    return [Option(one.label, one.detail, written(one.command), refusal) for one in buttons]


def legal(*options: Option) -> list[Option]:
    """For a place where only what can be done should appear."""
    return [one for one in options if one.refusal is None]
