"""What the form for a physical table must know before anything is entered."""

from typing import Annotated

from flask import Blueprint
from msgspec import Meta, Struct

from tapete.engine.match import Match, Setup
from tapete.engine.match.deduction import needs_dealer
from tapete.engine.messages import Json
from tapete.engine.modules.manifest import MAX_SEATS, SeatCount
from tapete.server.runtime import in_thread
from tapete.server.web.context import find_module
from tapete.server.web.routing import route, throttle

blueprint = Blueprint("real_table", __name__)


class Company(Struct, forbid_unknown_fields=True):
    """How many seats there are, and which of them AI plays."""

    seats: SeatCount
    ai: Annotated[list[int], Meta(max_length=MAX_SEATS)]
    options: Json = {}


class Dealer(Struct):
    needed: bool


@route(blueprint, "POST", "/api/modules/<module_id>/dealer", body=Company, answer=Dealer)
def dealer(module_id: str, body: Company) -> Dealer:
    """Say whether, with real cards, somebody who is not playing must enter those of the AI."""
    throttle("rehearsal")
    module = find_module(module_id)
    options = Match(module, Setup(body.seats, options=body.options)).options
    assert module.rules is not None  # Without rules, the level enforce has just been refused.
    state = module.rules.start(body.seats, options)
    return Dealer(in_thread(needs_dealer, module.rules, state, body.ai))
