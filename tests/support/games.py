"""Plays tables over HTTP, for tests that need a game in some state."""

import random

from tests.support.client import ok
from tests.support.server import wait_until


def on_turn(table):
    """Wait until one of the people may step, and return them and their view. None at the end."""

    def look():
        for person in filter(None, table.seats):
            view = person.view()
            if view["legal"] or view["winners"]:
                return (person, view) if view["legal"] else (None, view)
        return None

    return wait_until(look)


def play_until(table, reached=lambda view: False):
    """Play the people's seats until a view on turn satisfies `reached`, or the game ends."""
    rng = random.Random(0)
    while True:
        person, view = on_turn(table)
        if person is None or reached(view):
            return person, view
        person.step(rng.choice(view["legal"]))


def to_decision(table):
    """Roll until somebody has a real decision."""
    return play_until(table, lambda view: not view["by_chance"])


def beltrain_at(server, position, seats, **options):
    """Return a table, with chance left to the server, that begins at a referee's position."""
    staged = server.create(seats=["human"] * len(seats), chance="manual", options=options)
    staged.host.send("edit", position=position)
    saved = ok(staged.host.get("/export"))
    saved["table"] |= {"chance": "server", "seats": seats}
    return server.import_game(saved)


def add_note(person, text, **fields):
    return person.attempt("add", face="note", zone="table", text=text, **fields)


def notes(view):
    return sorted(piece["label"] for piece in view["pieces"] if piece["face"] == "note")


def pieces_in(view, zone):
    return [piece for piece in view["pieces"] if piece["zone"] == zone]


def row_of(server, card, seats, players=({"at": 1}, {"at": 1}), **options):
    """Return a BelTrain table where every roll lands on one kind of card. Seat 0 is to roll."""
    position = {"row": [card] * 7, "round": 2, "players": players}
    return beltrain_at(server, position, seats, deck={card: 20}, **options)


def rent_is_due(server, seats=("human", "human")):
    """Return a table where seat 0's next roll lets seat 1 claim rent."""
    players = [{"at": 1, "tokens": {"blue": 4}}, {"at": 1, "companies": ["red-1"]}]
    return row_of(server, "station-red-1", seats, players, claim_rent=True)
