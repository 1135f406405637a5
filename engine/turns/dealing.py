"""A new deal: gather, shuffle, deal, and pass the deal on."""

from tapete.engine.table import actions, moving, piles
from tapete.engine.table.draft import PiecesDraft
from tapete.engine.table.pieces import bottom_up
from tapete.engine.table.placing import insert
from tapete.engine.table.texts import refusal
from tapete.engine.table.turn_state import Dealing
from tapete.engine.turns.moves import begin_rounds, change
from tapete.engine.turns.tracks import order_of_play


def new_deal(draft: PiecesDraft, recipe: Dealing | None = None) -> None:
    """Deal by a recipe, which the table then keeps, or else as the table did last."""
    if (recipe := recipe or draft.turn_state.deal) is None:
        raise refusal("bad-input", "no-recipe")
    told = len(draft.events)
    _gather(draft, recipe.zone)
    piles.shuffle(draft, actions.Shuffle(zone=recipe.zone))
    if recipe.count:
        piles.deal(draft, actions.Deal(zone=recipe.zone, count=recipe.count))
    if recipe.turn_up is not None:
        _turn_up(draft, recipe.zone, recipe.turn_up, recipe.up_count)
    del draft.events[told:]
    change(draft, deal=recipe, deals=draft.turn_state.deals + 1, dealer=_next_dealer(draft))
    begin_rounds(draft)
    draft.tell("new-deal", count=recipe.count, dealer=draft.turn_state.dealer)


def _gather(draft: PiecesDraft, zone_id: str) -> None:
    zone = draft.zone(zone_id)
    if zone.kind not in ("pile", "bag") or zone.endless:
        raise refusal("bad-input", "no-deck")
    draft.check_reach(zone_id)
    cards = [each for each in draft.pieces.values() if zone_id in (each.home, each.zone)]
    if len(cards) > piles.MAX_PILE:
        raise refusal("bad-input", "pile-limit", count=piles.MAX_PILE)
    for card in cards:
        if card.zone == zone_id and card.locked:
            draft.update(card, locked=False)
    insert(draft, bottom_up(cards), zone, up=False)


def _turn_up(draft: PiecesDraft, source: str, target: str, count: int) -> None:
    if draft.zone(target).audience == "owner":  # That would be a draw that the log leaves out.
        raise refusal("bad-input", "turn-up-own")
    cards = draft.inside(source)[-count:]
    if len(cards) < count:
        raise refusal("too-few", count=len(cards))
    for card in reversed(cards):
        moving.move(draft, actions.Move(piece=card.id, zone=target, up=True))


def _next_dealer(draft: PiecesDraft) -> int | None:
    """Whoever was named deals first, or else whoever asked for the deal."""
    turn_state = draft.turn_state
    if turn_state.dealer is None or not turn_state.deals:
        return draft.seat if turn_state.dealer is None else turn_state.dealer
    order = order_of_play(turn_state, draft.equipment.seats)
    return next((seat for seat in order if seat not in draft.vacant), turn_state.dealer)
