"""Who is on staff: inviting, signing out a lost tablet, passwords and API tokens."""

from flask import flash, redirect, render_template, request, url_for
from werkzeug.wrappers import Response

from larp.play.staffing import AddDevice, RemoveStaff, SetPassword, SignOutDevice, WithdrawInvitation
from larp.rules.core.actor import ORGANISERS, STAFF, Role
from larp.rules.core.refusal import Refusal
from larp.rules.core.schema import parse
from larp.store.access import Device, Invitation, Staff, digest
from larp.web import passwords
from larp.web.desk import desk_blueprint
from larp.web.invitations import invitation_path, new_token
from larp.web.site import look, require_role, run, site

blueprint = desk_blueprint("staff")


@blueprint.get("/staff")
def page() -> str:
    game = look()
    return render_template(
        "desk/staff.html",
        staff=game.all(Staff),
        devices=game.all(Device),
        online={watcher.actor.credential for watcher in site().live.watchers.values()},
        invitations=[one for one in game.all(Invitation) if one.expires_at > game.now and not one.reusable],
    )


@blueprint.post("/staff/invitations")
def invite() -> str:
    staff = look().find(Staff, request.form.get("staff"))
    role = staff.role if staff else next((one for one in STAFF if one == request.form.get("role")), None)
    if role is None:
        raise Refusal("malformed", "Pick a role to invite.")
    path = invitation_path(site().engine, require_role(ORGANISERS), Role(role), staff.id if staff else None)
    return render_template("desk/invitation.html", link=site().base_url + path, role=role, staff=staff)


@blueprint.post("/staff/invitations/<id>/withdraw")
def withdraw(id: str) -> Response:
    run(WithdrawInvitation(invitation=id))
    return _back("The invitation is withdrawn.")


@blueprint.post("/staff/devices/<id>/sign-out")
def sign_out(id: str) -> Response:
    run(SignOutDevice(device=id))
    return _back("That device is signed out.")


@blueprint.post("/staff/<id>/remove")
def remove(id: str) -> Response:
    run(RemoveStaff(staff=id))
    return _back("They are off the staff, and signed out everywhere.")


@blueprint.post("/staff/password")
def password() -> Response:
    password_hash = passwords.hashed(request.form.get("password", ""))
    run(SetPassword(staff=require_role(ORGANISERS).id, password_hash=password_hash))
    return _back("Your password is changed.")


@blueprint.post("/staff/tokens")
def token() -> str:
    made, purpose = new_token(), request.form.get("purpose", "").strip() or "a program"
    fields = {
        "staff": request.form.get("staff", ""),
        "device": digest(made),
        "label": f"API token for {purpose}",
    }
    run(parse(AddDevice, fields))
    return render_template("desk/token.html", token=made, address=site().base_url)


def _back(news: str) -> Response:
    flash(news)
    return redirect(url_for("staff.page"))
