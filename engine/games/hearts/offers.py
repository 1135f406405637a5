"""How steps are offered to people, and why a drag is none of them."""

from tapete.engine.games.hearts import dealing, tricks
from tapete.engine.games.hearts.cards import points
from tapete.engine.games.hearts.state import HAND_SIZE, PASS_SIZE, SEATS, HeartsState
from tapete.engine.games.hearts.view import received
from tapete.engine.messages import Json, Message
from tapete.engine.rules import Choice, Drag

ROUTES = {
    "deal": ("deck", "hand-{}"),
    "undeal": ("hand-{}", "deck"),
    "pass": ("hand-{}", "pass-{}"),
    "keep": ("pass-{}", "hand-{}"),
    "play": ("hand-{}", "trick-{}"),
}


def describe(state: HeartsState, seat: int | None, step: str) -> Choice:
    if step == "take":
        return Choice(step, Message("step.take"))
    verb, *_, card = step.split()
    source, target = (zone.format(seat) for zone in ROUTES[verb])
    label = Message(f"step.{verb}", {"card": card, "holder": seat})
    confirm = None
    if verb == "pass" and seat is not None and len(state.players[seat].chosen) == PASS_SIZE - 1:
        confirm = Message("confirm.pass", {"receiver": state.receiver(seat)})
    return Choice(step, label, card, source, target, confirm, retracts=verb == "keep")


def on_show(state: HeartsState, seat: int | None) -> Json:
    """Return what the screen adds to the cards."""
    taken = [points(player.won) for player in state.players]
    facts = [Message("fact.deal", {"deal": state.deal, "target": state.target})]
    if state.phase == "play" and tricks.is_broken(state):
        facts.append(Message("fact.broken"))
    return {
        "scores": state.scores,
        "prompt": None if seat is None else prompt(state, seat),
        "facts": facts,
        "notes": [[Message("taken", {"count": count})] if count else [] for count in taken],
        "marked": {} if seat is None else {f"hand-{seat}": received(state, seat)},
    }


def prompt(state: HeartsState, seat: int) -> Message | None:
    """Say what a seat is to do, if anything."""
    player = state.players[seat]
    if state.phase == "deal" and seat in dealing.short_handed(state):
        return Message("prompt.deal", {"count": HAND_SIZE - len(player.hand)})
    if state.phase == "pass" and seat in dealing.choosing(state):
        values = {"count": PASS_SIZE - len(player.chosen), "receiver": state.receiver(seat)}
        return Message("prompt.pass", values)
    if state.phase != "play" or tricks.to_act(state) != seat or len(state.trick) == SEATS:
        return None
    for rule, obeys in tricks.duties(state):
        if any(map(obeys, player.hand)):
            return Message(rule.key.replace("why", "prompt"), rule.values)
    return Message("prompt.discard" if state.trick else "prompt.lead")


def explain(state: HeartsState, seat: int | None, drag: Drag) -> Message:
    """Name the rule that a drag breaks, and never a card."""
    if state.phase != "play":
        return Message(f"why.{state.phase}")
    if len(state.trick) == SEATS:
        return Message("why.taken", {"seat": tricks.to_act(state)})
    if not drag.source.startswith("hand-"):
        return Message("why.laid")
    if drag.face is None or drag.source != f"hand-{seat}":
        return Message("why.not-yours")
    if seat != tricks.to_act(state):
        return Message("why.turn", {"seat": tricks.to_act(state)})
    if drag.target == f"trick-{seat}":
        for rule, obeys in tricks.duties(state):
            if not obeys(drag.face) and all(map(obeys, tricks.playable(state))):
                return rule
    return Message("why.target")
