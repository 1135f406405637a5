"""Hearts as pieces in zones, and back."""

from collections.abc import Sequence

from msgspec.structs import replace

from tapete.engine.games.hearts.cards import DECK, OPENER, ORDER, Cards, in_order, points, without
from tapete.engine.games.hearts.dealing import choosing, exchange, open_play, undealt
from tapete.engine.games.hearts.state import HAND_SIZE, PASS_SIZE, SEATS, HeartsState, Player
from tapete.engine.games.hearts.tricks import close_deal, score
from tapete.engine.messages import Message, Refusal
from tapete.engine.rules import Item, Layout

SEAT_ZONES = ("hand", "pass", "trick", "won")
CARD_ZONES = ("deck", "last", *(f"{kind}-{seat}" for kind in SEAT_ZONES for seat in range(SEATS)))

FAULTS = {
    "cards": "only {count} of the 52 cards are in the deck, hands and tricks",
    "extra": "a card is on the table twice",
    "last": "a trick must go to the pile of whoever took it",
    "score": "seat {seat} needs one total, of 0 or more",
    "trick": "seat {seat} has played more than one card to the trick",
    "order": "the trick skips a player",
    "unfinished": "play has begun, but cards are still to be dealt or passed",
    "won": "seat {seat} has won {count} cards, which are not whole tricks",
    "held": "seat {seat} has {count} cards and should have {due}",
    "pass": "seat {seat} has set aside {count} cards, and may pass {due}",
}


def lay_out(state: HeartsState) -> Layout:
    # Counted from the hands, so that the deck's size does not betray a card entered twice.
    left = len(DECK) - sum(len(player.hand) for player in state.players)
    layout: dict[str, Sequence[Item]] = {
        "deck": undealt(state)[:left] if state.phase == "deal" else (),
        "last": state.last_trick,
    }
    for seat, player in enumerate(state.players):
        place = (seat - state.leader) % SEATS
        layout[f"hand-{seat}"] = player.hand
        layout[f"pass-{seat}"] = player.chosen
        layout[f"trick-{seat}"] = state.trick[place : place + 1]
        layout[f"won-{seat}"] = without(player.won, *state.last_trick)
        layout[f"score-{seat}"] = [("points", points(player.won)), ("score", player.score)]
    return layout


def read_back(layout: Layout, last: HeartsState) -> HeartsState:
    cards = _cards(layout, entering=last.phase == "deal")
    if cards["last"] not in ((), last.last_trick):
        raise _fault("last")
    players = tuple(
        Player(
            score=_total(layout, seat),
            hand=cards[f"hand-{seat}"],
            chosen=cards[f"pass-{seat}"],
            won=in_order(cards[f"won-{seat}"] + (cards["last"] if seat == last.leader else ())),
        )
        for seat in range(SEATS)
    )
    state = HeartsState(last.target, players, last.deal)
    played = [cards[f"trick-{seat}"] for seat in range(SEATS)]
    if not any(played) and not any(player.won for player in players):
        return _remembering(_before_play(state, last, dealing=bool(cards["deck"])), last)
    if cards["deck"] or any(player.chosen for player in players):
        raise _fault("unfinished")
    state = _remembering(_in_play(state, played, last), last)
    state = replace(state, last_trick=cards["last"] if state.leader == last.leader else ())
    if state.trick or players[0].hand:
        return state
    already_scored = last.phase == "over" or state.scores != last.scores
    return (close_deal(state) if already_scored else score(state))[0]


def _cards(layout: Layout, entering: bool) -> dict[str, Cards]:
    cards = {
        zone: in_order(str(item) for item in layout.get(zone, ()) if item in ORDER)
        for zone in CARD_ZONES
    }
    everything = tuple(card for held in cards.values() for card in held)
    if len(everything) < len(DECK):
        raise _fault("cards", count=len(everything))
    # While hands are being entered, two of them may claim one card.
    groups = cards.values() if entering and cards["deck"] else [everything]
    if len(everything) > len(DECK) or any(len(set(group)) < len(group) for group in groups):
        raise _fault("extra")
    return cards


def _total(layout: Layout, seat: int) -> int:
    counters = [item for item in layout.get(f"score-{seat}", ()) if isinstance(item, tuple)]
    totals = [value for face, value in counters if face == "score"]
    if len(totals) != 1 or totals[0] < 0:
        raise _fault("score", seat=seat)
    return totals[0]


def _before_play(state: HeartsState, last: HeartsState, dealing: bool) -> HeartsState:
    """Work out how far the deal and the pass have got."""
    next_deal = last.phase in ("play", "over") and state.scores != last.scores
    state = replace(state, deal=last.deal + next_deal)
    passes = 0 if dealing or state.direction == "hold" else PASS_SIZE
    for seat, player in enumerate(state.players):
        if len(player.chosen) > passes:
            raise _fault("pass", seat=seat, count=len(player.chosen), due=passes)
        held = len(player.hand + player.chosen)
        if held > HAND_SIZE:
            raise _fault("held", seat=seat, count=held, due=HAND_SIZE)
    if dealing:
        return state
    if not choosing(state):
        return exchange(state)
    if not passes or (not next_deal and _has_passed(state, last)):
        return open_play(state)
    return replace(state, phase="pass")


def _has_passed(state: HeartsState, last: HeartsState) -> bool:
    if any(player.chosen for player in state.players):
        return False
    if last.phase == "pass":
        return all(len(gained) == PASS_SIZE for gained in _gains(state, last))
    return last.phase == "play"


def _gains(state: HeartsState, last: HeartsState) -> list[Cards]:
    """Return the cards that have come into each seat's hand."""
    return [
        without(now.hand, *before.hand, *before.chosen)
        for now, before in zip(state.players, last.players, strict=True)
    ]


def _in_play(state: HeartsState, played: Sequence[Cards], last: HeartsState) -> HeartsState:
    for seat, player in enumerate(state.players):
        if len(played[seat]) > 1:
            raise _fault("trick", seat=seat)
        if len(player.won) % SEATS:
            raise _fault("won", seat=seat, count=len(player.won))
    tricks = sum(len(player.won) for player in state.players) // SEATS
    for seat, player in enumerate(state.players):
        due = HAND_SIZE - tricks - len(played[seat])
        if len(player.hand) != due:
            raise _fault("held", seat=seat, count=len(player.hand), due=due)
    state = replace(state, phase="play", leader=_leader(state, played, last))
    trick = tuple(card for place in range(SEATS) for card in played[state.seat_at(place)])
    return replace(state, trick=trick)


def _leader(state: HeartsState, played: Sequence[Cards], last: HeartsState) -> int:
    starts = [seat for seat in range(SEATS) if played[seat] and not played[seat - 1]]
    if len(starts) > 1:
        raise _fault("order")
    if starts:
        return starts[0]
    if (OPENER,) in played and not last.trick and not any(p.won for p in state.players):
        return played.index((OPENER,))
    takers = [s for s in range(SEATS) if without(state.players[s].won, *last.players[s].won)]
    return takers[0] if len(takers) == 1 else last.leader


def _remembering(state: HeartsState, last: HeartsState) -> HeartsState:
    """Keep what people have learned of the hands, unless a card has since come into one."""
    if state.phase != "play" or last.phase in ("deal", "pass") or any(_gains(state, last)):
        return state
    for seat, player in enumerate(last.players):
        state = state.with_player(seat, passed=player.passed, voids=player.voids)
    return state


def _fault(name: str, **values: int) -> Refusal:
    return Refusal("bad-position", FAULTS[name].format(**values), Message(f"fault.{name}", values))
