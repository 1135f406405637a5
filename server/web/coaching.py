"""Routes that ask the AI for its opinion."""

from typing import cast

from flask import Blueprint, current_app
from msgspec import Struct

from tapete.ai.hints import Advice
from tapete.ai.review import Review
from tapete.engine.messages import Json
from tapete.engine.rules import Choice
from tapete.server.rooms.commands import Seq
from tapete.server.tables.coaching import Coach
from tapete.server.web.context import enter
from tapete.server.web.routing import client_address, route, services
from tapete.server.web.table import TABLE

blueprint = Blueprint("coaching", __name__)


class HintWish(Struct, frozen=True):
    after: Seq | None = None


class Hint(Struct, frozen=True):
    """Each legal step, best first, and the steps that should follow the best."""

    seat: int
    advice: list[Advice]
    follow_up: list[Choice]


def _coach() -> Coach:
    if "coach" not in current_app.extensions:
        current_app.extensions["coach"] = Coach(services())
    return cast(Coach, current_app.extensions["coach"])


@route(blueprint, "POST", f"{TABLE}/hint", body=HintWish, answer=Hint)
def hint(table_id: str, credentials: str, body: HintWish) -> Json:
    """Rank the choices of the token's seat. Everybody at the table is told that it asked."""
    table, _ = enter(table_id, credentials)
    return _coach().hint(table, credentials, body.after, client_address())


@route(blueprint, "GET", f"{TABLE}/review", answer=Review)
def review(table_id: str, credentials: str) -> Json:
    """Look back at a finished game. The first request takes a few seconds."""
    table, _ = enter(table_id, credentials)
    return _coach().review(table.state, client_address())
