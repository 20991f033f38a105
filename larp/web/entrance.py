"""The ways in: a card, its private code, an invitation, a password. A stranger learns nothing here."""

from flask import Blueprint, flash, redirect, render_template, request, session, url_for
from werkzeug.wrappers import Response

from larp.play.staffing import (
    AcceptInvitation,
    AddDevice,
    SignOutDevice,
    open_invitation,
    organisers,
    staff_called,
)
from larp.rules.characters.cards import Card, as_printed, find_card
from larp.rules.command import Command
from larp.rules.core.actor import CONSOLE, Role
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.store.access import Staff, digest
from larp.web import passwords
from larp.web.errors import status_of
from larp.web.guessing import WrongGuess, guesses
from larp.web.invitations import new_token
from larp.web.site import look, run, site, visitor

blueprint = Blueprint("entrance", __name__)

_HOMES = {
    Role.ORGANISER: "overview.page",
    Role.NARRATOR: "screens.console",
    Role.DOOR: "screens.door",
    Role.PLAYER: "screens.phone",
}
_SYSTEMS = ("iPad", "iPhone", "Android", "Windows", "Macintosh", "CrOS", "Linux")

Page = str | Response | tuple[str, int]


@blueprint.get("/")
def front() -> Page:
    actor = visitor()
    return redirect(url_for(_HOMES[actor.role])) if actor else render_template("entrance/front.html")


@blueprint.get("/c/<secret>")
def card(secret: str) -> Page:
    return _show_card(secret)


@blueprint.post("/code")
def code() -> Page:
    return _show_card(request.form.get("code", "")[:200])


def _card_with(typed: str) -> Card:
    found = find_card(look(), typed)
    # A QR's secret is too long to guess, so other people's mistakes never hold one up.
    if found and found.secret == as_printed(typed):
        return found
    with guesses().at_a_code():
        if found is None:
            raise WrongGuess("No card has that code. If yours was reissued, use the new one.")
        return found


def _show_card(typed: str) -> Page:
    try:
        found = _card_with(typed)
    except Refusal as refusal:
        return _again("entrance/front.html", refusal)
    actor = visitor()
    if actor and actor.role is Role.DOOR:
        return redirect(url_for("screens.door", _anchor=f"/guest/{found.id}"))
    if actor and not actor.is_player:
        return redirect(url_for("screens.console", _anchor=f"/pick/{found.id}"))
    _remember(card=[found.id, found.issue])
    return redirect(url_for("screens.phone"))


@blueprint.get("/demo/<secret>")
def demo_card(secret: str) -> Page:
    """In the demo one browser tries every role, so a card's link takes the place of a staff sign-in."""
    if site().demo:
        session.clear()
    return _show_card(secret)


@blueprint.route("/join/<token>", methods=["GET", "POST"])
def join(token: str) -> Page:
    """Only the button uses the invitation up: camera and chat apps open a link to preview it."""
    game = look()
    invitation = open_invitation(game, digest(token))
    shown = {
        "role": invitation.role,
        "staff": game.find(Staff, invitation.staff),
        "first": not organisers(game),
    }
    if request.method != "POST" and not invitation.reusable:
        return render_template("entrance/join.html", **shown)
    device = new_token()
    try:
        needs_password = invitation.role is Role.ORGANISER and not invitation.reusable
        fields = {
            "invitation": invitation.id,
            "device": digest(device),
            "label": _device_label(),
            "name": request.form.get("name", ""),
            "password_hash": passwords.hashed(request.form.get("password", "")) if needs_password else "",
        }
        return _admit(parse(AcceptInvitation, fields), device)
    except Refusal as refusal:
        return _again("entrance/join.html", refusal, **shown)


@blueprint.route("/sign-in", methods=["GET", "POST"])
def sign_in() -> Page:
    if request.method != "POST":
        return render_template("entrance/sign_in.html")
    name = request.form.get("name", "")[:200]
    try:
        with guesses().at_the_password_of(name):
            staff = staff_called(look(), name)
            matched = passwords.matches(
                staff.password_hash if staff else "", request.form.get("password", "")
            )
            if not (staff and matched):
                raise WrongGuess("That name and password don't match.")
    except Refusal as refusal:
        return _again("entrance/sign_in.html", refusal)
    device = new_token()
    return _admit(AddDevice(staff=staff.id, device=digest(device), label=_device_label()), device)


@blueprint.route("/sign-out", methods=["GET", "POST"])
def sign_out() -> Page:
    if request.method != "POST":
        return render_template("entrance/sign_out.html")
    actor = visitor()
    if actor and actor.credential and not actor.is_player:
        run(SignOutDevice(device=actor.credential))
    session.clear()
    flash("You are signed out.")
    return redirect(url_for("entrance.front"))


def _admit(command: Command, device: str) -> Response:
    site().engine.execute(CONSOLE, command).or_raise()
    _remember(device=device)
    return redirect(url_for("entrance.front"))


def _remember(**credential: object) -> None:
    session.clear()
    session.permanent = True
    session.update(credential)


def _again(template: str, refusal: Refusal, **shown: object) -> Page:
    return render_template(template, problem=refusal.sentence, **shown), status_of(refusal)


def _device_label() -> str:
    """Enough to tell which of a narrator's devices is the lost one."""
    return next((system for system in _SYSTEMS if system in request.user_agent.string), "a browser")
