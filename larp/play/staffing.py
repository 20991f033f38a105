"""Staff, their invitations and their devices. Tokens and passwords arrive here already hashed."""

from dataclasses import dataclass

from larp.rules.command import Command
from larp.rules.core.actor import CONSOLE_ONLY, ORGANISERS, STAFF, Role
from larp.rules.core.limits import Name
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.core.words import folded
from larp.rules.game import Game
from larp.store.access import Device, Invitation, Staff

INVITATION_HOURS = 12


def staff_called(game: Game, name: str) -> Staff | None:
    return next((staff for staff in game.all(Staff) if folded(staff.name) == folded(name)), None)


def organisers(game: Game) -> list[Staff]:
    return [staff for staff in game.all(Staff) if staff.role is Role.ORGANISER]


def open_invitation(game: Game, id: Id) -> Invitation:
    invitation = game.find(Invitation, id)
    if invitation is None or invitation.expires_at <= game.now:
        raise Refusal(
            "no_invitation", "This link has been used or has expired. Ask an organiser for another."
        )
    return invitation


@dataclass(frozen=True, kw_only=True)
class StaffingBase(Command):
    who = ORGANISERS
    needs_night = False
    undoable = False
    on_the_wire = False


@dataclass(frozen=True, kw_only=True)
class Invite(StaffingBase):
    invitation: Id
    role: Role
    staff: Id | None = None
    reusable: bool = False

    def apply(self, game: Game) -> None:
        if self.role not in STAFF:
            raise Refusal("malformed", "Only an organiser, a narrator or the door can be invited.")
        staff = game.get(Staff, self.staff) if self.staff else None
        for old in game.all(Invitation):
            # Until there is an organiser, only the newest set-up link works.
            if old.expires_at <= game.now or not organisers(game):
                game.drop(old)
        expires_at = game.now + INVITATION_HOURS * 3600
        role = staff.role if staff else self.role
        game.put(
            Invitation(
                id=self.invitation, role=role, staff=self.staff, expires_at=expires_at, reusable=self.reusable
            )
        )
        game.log("invited", f"An invitation is made for {staff.name if staff else f'the {role} role'}.")


@dataclass(frozen=True, kw_only=True)
class WithdrawInvitation(StaffingBase):
    invitation: Id

    def apply(self, game: Game) -> None:
        game.drop(game.get(Invitation, self.invitation))
        game.log("invited", "An invitation is withdrawn.")


@dataclass(frozen=True, kw_only=True)
class AddDevice(StaffingBase):
    """For someone who has shown their password, or for an API token."""

    who = ORGANISERS | CONSOLE_ONLY

    staff: Id
    device: Id
    label: str

    def apply(self, game: Game) -> None:
        staff = game.get(Staff, self.staff)
        game.put(Device(id=self.device, staff=staff.id, label=self.label, signed_in_at=game.now))
        game.log("signed_in", f"{staff.name} signs in ({self.label}).")


@dataclass(frozen=True, kw_only=True)
class AcceptInvitation(StaffingBase):
    who = CONSOLE_ONLY

    invitation: Id
    device: Id
    label: str
    name: str = ""
    password_hash: str = ""

    def apply(self, game: Game) -> Id:
        invitation = open_invitation(game, self.invitation)
        if not invitation.reusable:
            game.drop(invitation)
        staff = (
            game.get(Staff, invitation.staff) if invitation.staff else self._newcomer(game, invitation.role)
        )
        if self.password_hash:
            game.change(staff, password_hash=self.password_hash)
        AddDevice(staff=staff.id, device=self.device, label=self.label).apply(game)
        return staff.id

    def _newcomer(self, game: Game, role: Role) -> Staff:
        if not self.name:
            raise Refusal("malformed", "Give your name: the log says who did what.")
        if staff_called(game, self.name):
            raise Refusal("name_taken", f"Someone on staff is already called {self.name}. Add an initial.")
        return game.put(Staff(id=game.new_id(), name=self.name, role=role))


@dataclass(frozen=True, kw_only=True)
class AddStaff(StaffingBase):
    name: Name
    role: Role

    def apply(self, game: Game) -> Id:
        if staff_called(game, self.name):
            raise Refusal("name_taken", f"Someone on staff is already called {self.name}.")
        game.log("staff_added", f"{self.name} joins the staff ({self.role}).")
        return game.put(Staff(id=game.new_id(), name=self.name, role=self.role)).id


@dataclass(frozen=True, kw_only=True)
class SetPassword(StaffingBase):
    staff: Id
    password_hash: str

    def apply(self, game: Game) -> None:
        staff = game.change(game.get(Staff, self.staff), password_hash=self.password_hash)
        game.log("password", f"{staff.name}'s password is changed.")


@dataclass(frozen=True, kw_only=True)
class SignOutDevice(StaffingBase):
    """Its socket is dropped at once. Anyone may sign out their own."""

    who = STAFF

    device: Id

    def apply(self, game: Game) -> None:
        device = game.get(Device, self.device)
        if game.actor.role is not Role.ORGANISER and device.id != game.actor.credential:
            raise Refusal("forbidden", "Only an organiser can sign out another device.")
        game.drop(device)
        game.log("signed_out", f"{game.get(Staff, device.staff).name} is signed out ({device.label}).")


@dataclass(frozen=True, kw_only=True)
class RemoveStaff(StaffingBase):
    staff: Id

    def apply(self, game: Game) -> None:
        staff = game.get(Staff, self.staff)
        if organisers(game) == [staff]:
            raise Refusal("last_organiser", f"{staff.name} is the only organiser. Invite another first.")
        for record in (*game.all(Device), *game.all(Invitation)):
            if isinstance(record, Device | Invitation) and record.staff == staff.id:
                game.drop(record)
        game.drop(staff)
        game.log("staff_removed", f"{staff.name} leaves the staff.")
