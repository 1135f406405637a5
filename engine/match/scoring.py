"""The score pad of a free table. It is a score keeper, whose state lies in the turn state."""

from collections.abc import Iterable

from msgspec import convert
from msgspec.structs import asdict, replace

from tapete.engine.ledger import Scorecard, Sheet
from tapete.engine.ledger.score_pad import ScorePad
from tapete.engine.messages import Json, Message
from tapete.engine.struct_rules import plain
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.texts import refusal
from tapete.engine.table.turn_state import Scoring, TurnState
from tapete.engine.turns.commands import Score, SetPad
from tapete.engine.turns.moves import change
from tapete.engine.turns.tracks import seating_order

PAD = ScorePad()


def card_of(turn_state: TurnState) -> Scorecard | None:
    if "card" not in turn_state.cache:
        turn_state.cache["card"] = None if turn_state.pad is None else PAD.load(turn_state.pad)
    card: Scorecard | None = turn_state.cache["card"]
    return card


def winners_of(turn_state: TurnState) -> list[int]:
    card = card_of(turn_state)
    return _seats(turn_state, card, PAD.winners(card)) if card else []


def sheet_of(turn_state: TurnState) -> Sheet | None:
    if (card := card_of(turn_state)) is None:
        return None
    dealer = None if PAD.winners(card) else turn_state.dealer
    return replace(PAD.sheet(card), teams=_teams(turn_state), dealer=dealer)


def check_teams(before: TurnState, after: TurnState) -> None:
    """Refuse a change that would hand one team's points to other people."""
    cards = card_of(before), card_of(after)
    if all(card and card.deals for card in cards) and _teams(before) != _teams(after):
        raise refusal("bad-input", "teams-fixed")


def scoring_of(turn_state: TurnState) -> Scoring | None:
    if (card := card_of(turn_state)) is None:
        return None
    return convert(card.options | {"teams": int(card.options["teams"])}, Scoring)


def blank_pad(scoring: Scoring, seats: int) -> Scorecard:
    return PAD.start(seats, asdict(scoring) | {"teams": str(scoring.teams)})


def set_pad(draft: PiecesDraft, command: SetPad) -> None:
    old = card_of(draft.turn_state)
    if command.scoring is None:
        change(draft, pad=None)
        draft.tell("pad-away")
        return
    card = blank_pad(command.scoring, draft.equipment.seats)
    if old and old.deals and old.teams != card.teams:
        raise refusal("bad-input", "teams-fixed")
    draft.tell("pad-changed" if old else "pad-out")
    _write(draft, card, [deal.entry for deal in old.deals] if old else [])


def score(draft: PiecesDraft, command: Score) -> None:
    if (card := card_of(draft.turn_state)) is None:
        raise refusal("bad-input", "no-pad")
    index, entries = command.round - 1, [deal.entry for deal in card.deals]
    if index > len(entries) or (command.points is None and command.was is None):
        raise refusal("bad-input", "next-round", round=len(entries) + 1)
    # Two people may each write the same round, or correct the same slip.
    if command.was != (card.deals[index].points if index < len(entries) else None):
        raise refusal("stale", "scored-since")
    if command.was is None and PAD.winners(card):
        raise refusal("illegal-step", "over")
    if command.points is None:
        del entries[index]
        draft.tell("unscored", round=command.round)
    else:
        entries[index : index + 1] = [
            {"type": "deal", "points": command.points, "last": command.last}
        ]
        results = [
            plain(Message("ledger.result", {"seats": team, "points": points}))
            for team, points in zip(_teams(draft.turn_state), command.points, strict=False)
        ]
        what = "scored" if command.was is None else "rescored"
        draft.tell(what, round=command.round, results=results)
    _write(draft, card, entries)


def _write(draft: PiecesDraft, card: Scorecard, entries: list[Json]) -> None:
    deals = [{"dealer": 0, "entry": entry} for entry in entries]
    card = PAD.edit(card, {"deals": deals})
    change(draft, pad=PAD.dump(card))
    if winners := winners_of(draft.turn_state):
        draft.tell("won", seats=winners)


def _teams(turn_state: TurnState) -> list[list[int]]:
    card = card_of(turn_state)
    return [_seats(turn_state, card, team) for team in card.teams] if card else []


def _seats(turn_state: TurnState, card: Scorecard, places: Iterable[int]) -> list[int]:
    """Partners sit alternately in the order of play, so a card of teams counts places in it."""
    order = seating_order(turn_state, card.seats)
    return sorted(places if card.options["teams"] == "0" else (order[each] for each in places))
