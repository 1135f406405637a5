"""What one viewer gets of a match. Whole views and updates come from the same allow-list."""

from random import Random

from msgspec import to_builtins

from tapete.engine.match.game import Game
from tapete.engine.match.levels import problem, read_back
from tapete.engine.match.log import Change, seen_events
from tapete.engine.match.moment import Moment, Viewer
from tapete.engine.match.patch import diff
from tapete.engine.messages import Json

MAX_OUTCOMES = 12


def view(game: Game, moment: Moment, viewer: Viewer) -> Json:
    pieces = game.kit.view_all(moment.pieces, viewer.seat)
    return {**_summary(game, moment, viewer), "pieces": pieces}


def frames(game: Game, change: Change, viewer: Viewer) -> list[Json]:
    """Return the frames that take a viewer from the view before a change to the view after it."""
    sent, summary = [], _summary(game, change.before, viewer)
    for before, frame in change.steps():
        last = frame.moment is change.moment
        previous, summary = summary, _summary(game, frame.moment, viewer, at_rest=last)
        parts = {
            "events": seen_events(frame.events, viewer),
            "pieces": game.kit.view_changes(before.pieces, frame.pieces, viewer.seat),
            "patch": diff(previous, summary),
        }
        if any(parts.values()):
            sent.append({name: part for name, part in parts.items() if part})
    return sent


def consult(game: Game, moment: Moment, viewer: Viewer, rng: Random) -> Json:
    """Say what the rules make of the table as it stands, and what each next step would do."""
    if fault := problem(game, moment, moment.pieces):
        empty: Json = {"waiting": [], "choices": [], "outcomes": [], "game": None}
        return {"problem": to_builtins(fault), **empty}
    rules = game.rules
    known = rules.view(read_back(game, moment, moment.pieces), viewer.seat)
    state = rules.imagine(known, viewer.seat, rng)  # Trying steps on the truth would expose it.
    turn = game.turn_in(state)
    offers = game.offers(state, turn, Viewer(viewer.seat))
    if chance := turn.chance:
        offers = {} if chance.secret else dict.fromkeys(chance.outcomes, chance.seat)
    elif turn.deciders and not offers and not rules.has_secrets:
        offers = game.offers(state, turn, Viewer(turn.deciders[0]))
    choices = game.choices(state, offers)
    outcomes = [
        {
            "label": to_builtins(choice.label),
            "events": seen_events(rules.apply(state, offers[choice.step], choice.step)[1], viewer),
        }
        for choice in choices[:MAX_OUTCOMES]
    ]
    return {
        "problem": None,
        "waiting": turn.waiting,
        "choices": to_builtins(choices),
        "outcomes": outcomes,
        "game": known,
    }


def _summary(game: Game, moment: Moment, viewer: Viewer, at_rest: bool = True) -> Json:
    """Return a view without its pieces. In the middle of a change, nothing is on offer."""
    key = viewer, at_rest
    if key not in moment.cache:
        turn = game.turn(moment)
        ruled = moment.level != "free" and moment.game is not None
        state = game.state(moment) if ruled else None
        choices = game.choices(state, game.offers(state, turn, viewer)) if at_rest else []
        moment.cache[key] = {
            "level": moment.level,
            "legal": [choice.step for choice in choices],
            "choices": to_builtins(choices),
            "waiting": turn.waiting,
            "by_chance": turn.chance is not None,
            "winners": list(turn.winners),
            "game": game.rules.view(state, viewer.seat) if ruled else None,
            "stalled": to_builtins(game.rules.stalled(state)) if turn.waiting else None,
            "departures": [to_builtins(each) for each in moment.departures],
            "problem": to_builtins(moment.problem),
            "undo": _undo_offer(game, moment, viewer),
        }
    summary: Json = moment.cache[key]
    return summary


def _undo_offer(game: Game, moment: Moment, viewer: Viewer) -> str | None:
    mark = moment.marks.get(game.mark_key(viewer.seat))
    if mark is None or not game.may_play(viewer):
        return None
    return "consent" if mark.consent and not game.manual else "free"
