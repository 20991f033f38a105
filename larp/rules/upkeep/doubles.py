"""Merging two characters who are the same one. Nothing earned or bought is lost, or counted twice."""

from dataclasses import dataclass, replace
from decimal import Decimal

from larp.rules.characters.cards import Card
from larp.rules.command import Command
from larp.rules.core.actor import ORGANISERS
from larp.rules.core.points import NOTHING, figure
from larp.rules.core.record import Id
from larp.rules.core.refusal import Refusal
from larp.rules.experience.grids import Payout
from larp.rules.experience.growth import move
from larp.rules.experience.ledger import post, post_today
from larp.rules.experience.purchases import Purchase, Stage
from larp.rules.feeding.bonds import Bond, bond_id
from larp.rules.game import Game
from larp.rules.importing.origin import Origin, joined
from larp.rules.model.character import Character
from larp.rules.model.chronicle import Night
from larp.rules.model.events import LedgerLine, Posting
from larp.rules.standing.boons import Boon
from larp.rules.standing.parties import Party
from larp.rules.upkeep.merger import Merger
from larp.rules.upkeep.references import repoint


@dataclass(frozen=True, kw_only=True)
class MergeCharacters(Command):
    """`character` keeps its sheet, and takes the double's ledger, purchases, nights, boons and bonds.

    The desk builds it, since it needs figures from the ledger, which the rules can't read.
    """

    who = ORGANISERS
    needs_night = False
    undoable = False
    on_the_wire = False

    character: Id
    double: Id
    doubles_card: bool = False
    """The double's card is the one that goes on working."""
    imported_twice: tuple[Decimal, Decimal] = (NOTHING, NOTHING)
    """The unspent and earned XP that files gave the double, where they also gave this character theirs."""

    def apply(self, game: Game) -> Id:
        kept, double = game.character(self.character), game.character(self.double)
        _require_mergeable(game, kept, double)
        game.log("characters_merged", f"{double.name} is merged into {kept.name}.", kept)
        game.change(
            kept,
            player=kept.player or double.player,
            guest=kept.guest and double.guest,
            last_night=_later_night(game, kept, double),
            xp_unspent=kept.xp_unspent + double.xp_unspent,
            xp_earned=kept.xp_earned + double.xp_earned,
        )
        _take_back(game, kept, *self.imported_twice, "The imported XP of both")
        _pay_each_award_once(game, kept, double)
        _carry_purchases(game, kept, double)
        _join_bonds(game, kept, double)
        if self.doubles_card:
            game.put(game.get(Card, double.id).but(id=kept.id))
            game.change(kept, public_code=double.public_code)
        game.put(joined(game.find(Origin, kept.id), game.find(Origin, double.id), kept.id, double.sheet.name))
        game.drop(double)
        repoint(game, double.id, kept.id)
        for boon in game.involving(Boon, kept.id):
            if boon.debtor.same_as(boon.creditor):
                game.drop(boon)
        game.put(Merger(id=double.id, into=kept.id))
        return kept.id


def _require_mergeable(game: Game, kept: Character, double: Character) -> None:
    if kept.id == double.id or kept.extra or double.extra:
        raise Refusal("same_character", "Pick two different characters, neither of them a night's extra.")
    if (night := game.open_night) and double.last_night == night.id:
        raise Refusal("night_open", f"{double.name} is in play tonight. Merge them once the night is closed.")


def _later_night(game: Game, *cast: Character) -> Id | None:
    nights = [night for one in cast if (night := game.find(Night, one.last_night))]
    return max(nights, key=lambda night: night.opened_at).id if nights else None


def _take_back(
    game: Game, kept: Character, amount: Decimal, earned: Decimal, what: str, night: Night | None = None
) -> None:
    if amount or earned:
        line = LedgerLine(
            character=kept.id,
            date=night.date if night else game.today,
            posting=Posting.CORRECTION,
            amount=-amount,
            earned=-earned,
            reason=f"{what} counts once, after a merge",
            night=night.id if night else None,
        )
        post(game, line)
        game.log("xp_corrected", f"{what} counts once, so {figure(amount)} XP is taken back.", kept)


def _pay_each_award_once(game: Game, kept: Character, double: Character) -> None:
    """Of an award that one grid paid to both, the larger stands."""
    for payout in game.all(Payout):
        if kept.id in payout.paid and double.id in payout.paid:
            ours, theirs = payout.paid[kept.id], payout.paid[double.id]
            shares = {**ours, **{award: max(xp, ours.get(award, NOTHING)) for award, xp in theirs.items()}}
            twice = sum((*ours.values(), *theirs.values()), NOTHING) - sum(shares.values())
            game.change(payout, paid={**payout.paid, kept.id: shares})
            night = game.find(Night, payout.id)
            _take_back(game, kept, twice, twice, f"The XP for {night.label if night else payout.id}", night)


def _carry_purchases(game: Game, kept: Character, double: Character) -> None:
    """A paid dot goes onto the sheet that stays. One that it has already is refunded."""
    bought = [one for one in game.finished(Purchase) if one.character == double.id]
    for purchase in sorted(bought, key=lambda one: one.asked_at):
        if purchase.stage is not Stage.BOUGHT:
            continue
        if purchase.goods.rating(game.character(kept.id).sheet) == purchase.rating - 1:
            move(game, kept, purchase.goods, +1, purchase.story)
            game.log("bought", f"{purchase.label}, which {double.name} bought, goes onto the sheet.", kept)
        else:
            reason = f"Refund of {purchase.label}, after a merge"
            post_today(game, kept.id, Posting.CORRECTION, purchase.price, reason, earned=False)
            game.put(replace(purchase, stage=Stage.REFUNDED, answer="Two sheets were merged."))
            back = f"{figure(purchase.price)} XP is refunded"
            game.log("refunded", f"{purchase.label} doesn't raise the sheet that stays, so {back}.", kept)


def _join_bonds(game: Game, kept: Character, double: Character) -> None:
    """Of two bonds that become one, the stronger stands."""
    for bond in game.involving(Bond, double.id):
        thrall = kept.id if bond.thrall == double.id else bond.thrall
        regnant = Party(character=kept.id) if bond.regnant.character == double.id else bond.regnant
        if regnant.character == thrall:
            game.drop(bond)
        elif twin := game.find(Bond, bond_id(thrall, regnant)):
            game.change(twin, steps=max(twin.steps, bond.steps), known=twin.known or bond.known)
