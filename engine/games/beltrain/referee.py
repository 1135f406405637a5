"""BelTrain as text: one JSON question a line, and one answer."""

from codecs import BOM_UTF8
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO

import msgspec
from msgspec import Struct

from tapete.engine.games.beltrain import position, steps
from tapete.engine.games.beltrain.goals import check_goal
from tapete.engine.games.beltrain.settings import OPTIONS, settings_for
from tapete.engine.games.beltrain.state import BelTrainState
from tapete.engine.games.beltrain.view import view
from tapete.engine.games.beltrain.wording import refusal
from tapete.engine.messages import Json, Refusal
from tapete.engine.modules.json_faults import plainly, syntax_fault_in
from tapete.engine.options import validate
from tapete.engine.play import Decide

LONGEST_LINE = 4 * 2**20
Reply = Callable[[BelTrainState], Json]


class Question(Struct):
    position: dict[str, Any]
    options: dict[str, Any] = {}
    steps: list[str] = []


def lines(source: BinaryIO) -> Iterator[bytes]:
    """Yield each line. Of one that is too long, only enough to show it is kept in memory."""
    while line := source.readline(LONGEST_LINE + 1):
        rest = line
        while len(rest) > LONGEST_LINE and not rest.endswith(b"\n"):
            rest = source.readline(LONGEST_LINE + 1)
        yield line


def answer(line: bytes, reply: Reply) -> Json:
    """Return `reply`'s answer for the state that a line leads to, or an error."""
    try:
        question = _parse(line)
        state = _opening(question)
        for index, step in enumerate(question.steps):
            if step not in (legal := _next_steps(state)):
                why = f"the legal steps are: {', '.join(legal)}" if legal else "the game is over"
                message = f"{step!r:.60} is not legal here; {why}"
                return {"error": {"code": "illegal-step", "index": index, "message": message}}
            _take(state, step)
        return reply(state)
    except Refusal as refused:
        return {"error": {"code": refused.code, "message": str(refused)}}


def ruling(state: BelTrainState) -> Json:
    return {
        "seat": steps.actor(state),
        "legal": _next_steps(state),
        "winners": list(state.winners),
        "position": position.write(state),
    }


def advice(player: Decide, state: BelTrainState) -> Json:
    seat = steps.actor(state)
    if seat is None or steps.chance(state):
        why = "the game is over" if seat is None else "a roll or a draw is next"
        raise Refusal("no-decision", f"there is nothing to decide: {why}")
    return {"step": player(view(state), seat, steps.legal(state))}


def _parse(line: bytes) -> Question:
    if len(line) > LONGEST_LINE:
        raise Refusal("bad-input", f"the line is longer than {LONGEST_LINE} bytes")
    try:
        return msgspec.json.decode(line.decode("utf-8-sig"), type=Question)
    except UnicodeError as error:
        raise Refusal("bad-input", "the line is not valid UTF-8") from error
    except RecursionError as error:
        raise Refusal("bad-input", "the JSON is nested too deeply") from error
    except msgspec.ValidationError as error:
        raise Refusal("bad-input", plainly(error)) from error
    except msgspec.DecodeError as error:
        _, cause = syntax_fault_in(line.removeprefix(BOM_UTF8), error)
        raise Refusal("bad-input", f"the line is not valid JSON: {cause}") from error


def _opening(question: Question) -> BelTrainState:
    # A program cannot forget to claim rent, so that table setting is checked and then ignored.
    options = validate(OPTIONS, question.options) | {"claim_rent": False}
    given = position.parse(question.position)
    state = position.state_at(given, settings_for(len(given.players), options))
    if None in state.row:
        raise refusal("bad-input", "gap", place=state.row.index(None) + 1)
    if len(state.row) < 2:
        raise refusal("bad-input", "row-length", cards=len(state.row))
    cards, seen = state.options.cards(), state.cards_in_sight()
    for card, copies in seen.items():
        if copies > cards.get(card, 0):
            raise refusal("bad-input", "too-many-cards", card=card)
    state.deck = {card: left for card, copies in cards.items() if (left := copies - seen[card])}
    list(check_goal(state))
    return state


def _next_steps(state: BelTrainState) -> list[str]:
    if state.winners:
        return []
    due = steps.chance(state)
    return sorted(due.outcomes if due else steps.legal(state))


def _take(state: BelTrainState, step: str) -> None:
    """Take a step, and then each decision that has only one option."""
    list(steps.take(state, step))
    while not steps.chance(state) and len(legal := _next_steps(state)) == 1:
        list(steps.take(state, legal[0]))
