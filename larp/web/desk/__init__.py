"""The organiser's desk. Each module here that has a `blueprint` is a part of it."""

from dataclasses import dataclass
from functools import cache
from types import ModuleType

from flask import Blueprint

from larp.rules.core.actor import ORGANISERS, Roles
from larp.rules.core.modules import import_all
from larp.web.site import require_role


@dataclass(frozen=True, order=True)
class Link:
    """A module lists its links in `MENU`."""

    place: int
    label: str
    endpoint: str
    who: Roles = ORGANISERS


def desk_blueprint(name: str, who: Roles = ORGANISERS) -> Blueprint:
    """Its routes lie under /desk, and none of them can be reached without one of these roles."""
    blueprint = Blueprint(name, __name__, url_prefix="/desk")

    @blueprint.before_request
    def guard() -> None:
        require_role(who)

    return blueprint


@cache
def _modules() -> list[ModuleType]:
    return import_all(__name__)


def blueprints() -> list[Blueprint]:
    return list(dict.fromkeys(module.blueprint for module in _modules() if hasattr(module, "blueprint")))


def menu() -> list[Link]:
    return sorted(link for module in _modules() for link in getattr(module, "MENU", ()))
