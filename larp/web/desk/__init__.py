"""The organiser's desk. Each module here that has a `blueprint` is a part of it."""

from dataclasses import dataclass

from flask import Blueprint

from larp.rules.core.actor import NARRATORS, ORGANISERS, Role, Roles
from larp.rules.core.modules import import_all
from larp.web.site import require_role


@dataclass(frozen=True)
class Link:
    label: str
    endpoint: str
    who: Roles = ORGANISERS

    @property
    def blueprint(self) -> str:
        return self.endpoint.partition(".")[0]


# In groups: play, people, files and settings.
_MENU = (
    (
        Link("Tonight", "overview.page"),
        Link("Nights", "nights.page"),
        Link("XP", "ledger.page"),
        Link("Between games", "between.page"),
        Link("Boons", "boons.ledger", who=NARRATORS),
        # An organiser finds it under Backups.
        Link("Catch up", "catching_up.page", who=NARRATORS - ORGANISERS),
    ),
    (
        Link("Characters", "characters.page"),
        Link("Players", "players.page"),
        Link("Newcomers", "newcomers.page"),
        Link("Staff", "staff.page"),
    ),
    (
        Link("Import", "importing.page"),
        Link("Export", "downloads.page"),
        Link("Print", "paper.page"),
        Link("Backups", "backups.page"),
    ),
    (Link("Rules", "rules.page"), Link("Chronicle", "chronicle.page")),
)


def desk_blueprint(name: str, who: Roles = ORGANISERS) -> Blueprint:
    """Its routes lie under /desk, and none of them can be reached without one of these roles."""
    blueprint = Blueprint(name, __name__, url_prefix="/desk")

    @blueprint.before_request
    def guard() -> None:
        require_role(who)

    return blueprint


def blueprints() -> list[Blueprint]:
    modules = import_all(__name__)
    return list(dict.fromkeys(module.blueprint for module in modules if hasattr(module, "blueprint")))


def menu(role: Role) -> list[list[Link]]:
    return [links for group in _MENU if (links := [link for link in group if role in link.who])]
