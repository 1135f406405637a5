"""What one viewer gets of a match. Whole views and updates come from the same allow-list."""

from collections.abc import Iterable
from random import Random
from typing import NamedTuple

from msgspec import to_builtins

from tapete.engine.match import turns, undo
from tapete.engine.match.deduction import THE_REST
from tapete.engine.match.game import ConfiguredGame, Turn
from tapete.engine.match.levels import problem, read_back
from tapete.engine.match.log import Change, seen_events
from tapete.engine.match.marks import REDO
from tapete.engine.match.moment import Moment, Viewer
from tapete.engine.match.patch import Edit, diff
from tapete.engine.messages import Json

MAX_OUTCOMES = 12
SPECTATOR = Viewer()


class SharedFrames(NamedTuple):
    frames: list[Json]
    offers: dict[int, Json]
    """What each seat may do afterwards. Those for which nothing has changed may be left out."""


def view(game: ConfiguredGame, moment: Moment, viewer: Viewer) -> Json:
    return {
        **_standing(game, moment, viewer.seat),
        **_offer(game, moment, viewer),
        "pieces": game.equipment.view_all(moment.pieces, viewer.seat),
    }


def frames(game: ConfiguredGame, change: Change, viewer: Viewer) -> list[Json]:
    """Return the frames that take a viewer from the view before a change to the view after it."""
    sent = _sights(game, change, viewer if _has_secrets(game, change) else SPECTATOR)
    if not sent:
        return []
    before, after = _offer(game, change.before, viewer), _offer(game, change.moment, viewer)
    if len(sent) > 1 and before["choices"]:  # In the middle of a change, nothing is on offer.
        withdrawn: Json = before | {"legal": [], "choices": []}
        sent, before = [_amended(sent[0], diff(before, withdrawn)), *sent[1:]], withdrawn
    if before != after:
        sent = [*sent[:-1], _amended(sent[-1], diff(before, after))]
    return [*filter(None, sent)]


def shared_frames(game: ConfiguredGame, change: Change) -> SharedFrames | None:
    """Return a change in one form for all the seats, if the rules keep nothing from any."""
    enforced = change.before.level == change.moment.level == "enforce"
    if game.manual or not enforced or _has_secrets(game, change):
        return None
    offers = {seat: _offer(game, change.moment, Viewer(seat)) for seat in _concerned(game, change)}
    return SharedFrames([*filter(None, _sights(game, change, SPECTATOR))], offers)


def consult(game: ConfiguredGame, moment: Moment, viewer: Viewer, rng: Random) -> Json:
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


def _has_secrets(game: ConfiguredGame, change: Change) -> bool:
    """Most changes look the same to everybody, and so are worked out once."""
    if game.has_secrets:
        return True
    if "secrets" not in change.cache:
        change.cache["secrets"] = any(
            [event for event in frame.events if event.seen_by is not None]
            or not game.equipment.look_alike_to_all(before.pieces, frame.pieces)
            for before, frame in change.steps()
        )
    return bool(change.cache["secrets"])


def _sights(game: ConfiguredGame, change: Change, viewer: Viewer) -> list[Json]:
    """Return each frame of a change as a viewer sees it, but for what they are offered."""
    sights: list[Json] | None = change.cache.get(viewer)
    if sights is None:
        sights, seat = [], viewer.seat
        before = told = change.before
        for index, frame in enumerate(change.frames):
            sight: Json = {}
            if events := seen_events(frame.events, viewer):
                sight["events"] = events
            if pieces := game.equipment.view_changes(before.pieces, frame.pieces, seat):
                sight["pieces"] = pieces
            if (old := _extras(game, before)) and (new := _extras(game, frame.moment)):
                patch, told = change.state_edits[index] + diff(old, new), frame.moment
            elif frame is not change.frames[-1] and _in_a_deal(game, before, frame.moment):
                patch = []
            else:
                patch = diff(_standing(game, told, seat), _standing(game, frame.moment, seat))
                told = frame.moment
            if patch:
                sight["patch"] = patch
            sights.append(sight)
            before = frame.moment
        change.cache[viewer] = sights
    return sights


def _concerned(game: ConfiguredGame, change: Change) -> Iterable[int]:
    """Return the seats whose offer a change may have touched."""
    before, after, seats = change.before, change.moment, range(game.setup.seats)
    was, turn, old, new = game.turn(before), game.turn(after), before.marks, after.marks
    if was.winners or turn.winners or old.keys() != new.keys():
        return seats
    if _stalled(game, before) != _stalled(game, after):
        return seats
    marked = [int(key.removeprefix(REDO)) for key in new if new[key] is not old[key]]
    return {*was.waiting, *turn.waiting, *marked}


def _in_a_deal(game: ConfiguredGame, before: Moment, after: Moment) -> bool:
    """Is this a secret draw that another follows? The view then waits for the last of them."""
    drawn, next_up = game.turn(before).chance, game.turn(after).chance
    return bool(game.has_secrets and drawn and next_up and drawn.secret and next_up.secret)


def _amended(frame: Json, edits: list[Edit]) -> Json:
    return frame | {"patch": frame.get("patch", []) + edits}


def _standing(game: ConfiguredGame, moment: Moment, seat: int | None) -> Json:
    """Return how the game stands, as far as a seat may know."""
    key = "standing", seat if game.has_secrets else None
    if key not in moment.cache:
        ruled = moment.level != "free" and moment.game is not None
        shown = game.rules.view(game.state(moment), key[1]) if ruled else None
        moment.cache[key] = _around(game, moment, shown)
    standing: Json = moment.cache[key]
    return standing


def _extras(game: ConfiguredGame, moment: Moment) -> Json | None:
    """Return how the game stands, less what its saved state holds, if the rules can say."""
    # A state that was read from the log may have the shape of an earlier version.
    if game.has_secrets or moment.level == "free" or "dumped" not in moment.cache:
        return None
    if "extras" not in moment.cache:
        shown = game.rules.view_extras(game.state(moment))
        moment.cache["extras"] = None if shown is None else _around(game, moment, shown)
    extras: Json | None = moment.cache["extras"]
    return extras


def _around(game: ConfiguredGame, moment: Moment, shown: Json | None) -> Json:
    turn = game.turn(moment)
    return {
        "level": moment.level,
        "waiting": turn.waiting,
        "by_chance": bool(turn.chances),
        "winners": list(turn.winners),
        "game": shown,
        "departures": to_builtins(list(moment.departures)) if moment.departures else [],
        "problem": moment.problem and to_builtins(moment.problem),
        **({"turn_state": turns.view(game, moment.turn_state)} if game.is_free(moment) else {}),
        **({"readouts": to_builtins(list(moment.readouts))} if moment.readouts else {}),
    }


def _offer(game: ConfiguredGame, moment: Moment, viewer: Viewer) -> Json:
    """Return what a viewer may do, and whether it is in vain. Only a moment of rest needs this."""
    offer: Json | None = moment.cache.get(viewer)
    if offer is None:
        turn, legal, choices = game.turn(moment), [], []
        if (turn.deciders or turn.chances) and _may_be_asked(game, turn, viewer):
            state = game.state(moment)
            if steps := game.offers(state, turn, viewer):
                surprises = game.surprises(state, turn) if game.manual else ()
                described = game.choices(state, steps)
                legal = [choice.step for choice in described if choice.step not in surprises]
                if game.manual and game.may_deduce(moment, steps):
                    described.append(THE_REST)
                choices = to_builtins(described)
        marks, key = moment.marks, game.mark_key(viewer.seat)
        offer = moment.cache[viewer] = {
            "legal": legal,
            "choices": choices,
            "undo": undo.offer(game, moment, viewer) if key in marks else None,
            "redo": undo.offer(game, moment, viewer, redo=True) if REDO + key in marks else None,
            "stalled": _stalled(game, moment),
        }
    return offer


def _may_be_asked(game: ConfiguredGame, turn: Turn, viewer: Viewer) -> bool:
    """Most seats only wait, and the rules need not be asked about them."""
    if game.manual or viewer.speaks_for:
        return True
    return viewer.seat in turn.deciders or viewer.seat == (turn.chance and turn.chance.seat)


def _stalled(game: ConfiguredGame, moment: Moment) -> Json | None:
    if "stalled" not in moment.cache:
        asked = not game.is_free(moment) and game.turn(moment).waiting
        reason = game.rules.stalled(game.state(moment)) if asked else None
        lasting = reason and not reason.values.get("passing")
        moment.cache["stalled"] = to_builtins(reason) if lasting else None
    stalled: Json | None = moment.cache["stalled"]
    return stalled
