"""Every command against every role."""

from dataclasses import fields

import pytest

from larp.play.engine import Engine  # noqa: F401  It defines the last of the commands.
from larp.play.feeds import snapshot
from larp.play.view import View
from larp.rules.command import Command
from larp.rules.core.actor import Role
from larp.rules.rulebook.phones import Part
from tests.table import DOOR, NARRATOR, ORGANISER

# Giving players a command is a decision, so it is made here too.
PLAYERS_MAY = {
    "spend", "boost", "heal", "heal_instalment", "refresh", "ready", "look_alive", "undo",
    "use_own_power", "drop_power", "abandon_casting", "ask_to_buy", "withdraw_purchase",
    "request_gain", "withdraw_request", "call_narrator", "call_for_help", "withdraw_call", "read_notice",
    "propose_challenge", "withdraw_challenge", "answer_challenge", "seal_sign", "report_throw",
    "call_retest", "cancel_retest", "let_retest_stand", "accept_loss", "give_in", "burn_own_virtue",
    "refer_challenge", "carry_on", "declare_action", "call_negative", "shape_bid",
    "ignore_pain", "withstand", "aegis", "use_prowess", "hold_frenzy", "feed_from_herd", "spend_influence",
    "act_as_declared", "another_turn", "use_celerity",
}  # fmt: skip


def unparsed(shape, **given):
    """Permission is checked before any other field is read, so none need make sense."""
    command = object.__new__(shape)
    vars(command).update(given)
    return command


def test_players_may_give_these_commands_and_no_others():
    assert {name for name, shape in Command.KNOWN.items() if Role.PLAYER in shape.who} == PLAYERS_MAY


def test_the_door_may_give_none_of_them_but_undo():
    assert {name for name in PLAYERS_MAY if Role.DOOR in Command.KNOWN[name].who} == {"undo"}


def test_every_command_is_refused_to_every_role_that_may_not_give_it(table, ana):
    for actor in (ORGANISER, NARRATOR, DOOR, ana.actor):
        for name, shape in Command.KNOWN.items():
            if actor.role not in shape.who:
                with table.refused("forbidden"):
                    table.do(unparsed(shape, by=actor.id), actor)
                with table.refused("forbidden" if shape.on_the_wire else "unknown_command"):
                    table.do(name, actor, by=actor.id)


@pytest.mark.parametrize("name", sorted(PLAYERS_MAY - {"undo", "withdraw_purchase"}))
def test_a_player_acts_only_as_their_own_character_and_never_overrules(table, ana, bo, name):
    shape = Command.KNOWN[name]
    assert "by" in {field.name for field in fields(shape)}
    with table.refused("forbidden"):
        table.do(unparsed(shape, by=bo.id), ana.actor)
    with table.refused("forbidden"):
        table.do(unparsed(shape, by=ana.id), ana.actor, overrule="I say so")


def test_the_two_that_name_no_character_touch_only_the_players_own(table, ana, bo):
    bo.do("spend", blood=1)
    with table.refused("nothing_to_undo"):
        table.do("undo", ana.actor, entry=table.engine.world.revision)
    table.do("correct_xp", ORGANISER, character=bo.id, amount=5, reason="Back pay")
    purchase = bo.do("ask_to_buy", ware="ability", name="Defense")
    with table.refused("not_found"):
        table.do("withdraw_purchase", ana.actor, purchase=purchase)


def test_a_players_view_is_their_own_whatever_id_they_name(table, ana, bo):
    bo.challenge(ana)
    for name, view in View.KNOWN.items():
        if Role.PLAYER in view.who:
            assert view.each is None
            assert snapshot(table.engine, ana.actor, f"{name}/{bo.id}") == snapshot(
                table.engine, ana.actor, name
            )


@pytest.mark.parametrize(
    ("part", "command", "given"),
    [
        (Part.SPENDS, "spend", {"blood": 1}),
        (Part.SPENDS, "look_alive", {}),
        (Part.REQUESTS, "request_gain", {"blood": 1}),
        (Part.CHALLENGES, "propose_challenge", {"against": "Bo", "what": "Pride"}),
        (Part.CALLS, "call_narrator", {}),
        (Part.HELP, "call_for_help", {}),
        (Part.DECLARATIONS, "declare_action", {"round": 1, "deed": "flee"}),
    ],
)
def test_what_is_switched_off_can_still_be_done_by_a_narrator(table, ana, bo, part, command, given):
    table.do("start_fight", cast=[ana.id, bo.id])
    table.settings(phones={part.value: False})
    assert part not in snapshot(table.engine, ana.actor, "my_status")["parts"]
    with table.refused("switched_off"):
        ana.do(command, **given)
    table.do(command, by=ana.id, **given)


def test_sealed_throws_and_notices_can_be_switched_off_too(table, ana, bo):
    table.settings(phones={"sealed_throws": False, "notices": False})
    with table.refused("switched_off"):
        table.do("send_notice", text="Ten minutes to court.")
    ana.propose(bo)
    with table.refused("switched_off"):
        bo.answer("sealed")
    id = bo.answer("by_hand")
    with table.refused("switched_off"):
        table.do("ask_for_throws", challenge=id)


def test_a_challenge_under_way_is_played_out_when_the_phones_are_switched_off(table, ana, bo):
    ana.challenge(bo)
    table.settings(phones={"sealed_throws": False, "challenges": False})
    ana.outthrow(bo)
    bo.step("accept_loss")
    assert table.challenge.won
