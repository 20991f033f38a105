"""The desk's menu, in its groups: play, people, files and settings."""

from dataclasses import dataclass

from larp.rules.core.actor import NARRATORS, ORGANISERS, Role, Roles
from larp.web.desk import desk_blueprint


@dataclass(frozen=True)
class Link:
    label: str
    endpoint: str
    who: Roles = ORGANISERS

    @property
    def blueprint(self) -> str:
        return self.endpoint.partition(".")[0]


_GROUPS = (
    (
        Link("Tonight", "overview.page"),
        Link("Nights", "nights.page"),
        Link("XP", "ledger.page"),
        Link("Boons", "boons.ledger", who=NARRATORS),
    ),
    (Link("Characters", "characters.page"), Link("Players", "players.page"), Link("Staff", "staff.page")),
    (
        Link("Import", "importing.page"),
        Link("Export", "downloads.page"),
        Link("Print", "paper.page"),
        Link("Backups", "backups.page"),
    ),
    (Link("Rules", "rules.page"), Link("Chronicle", "chronicle.page")),
)

blueprint = desk_blueprint("menu")


@blueprint.app_template_global()
def menu_for(role: Role) -> list[list[Link]]:
    return [links for group in _GROUPS if (links := [link for link in group if role in link.who])]
