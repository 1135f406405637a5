"""BelTrain's benchmark players, and the matches of `tapete arena beltrain --proof`."""

from tapete.ai.arena.match import Fixture, Match
from tapete.ai.games.beltrain.hard import no_model
from tapete.ai.games.beltrain.kernel import loading
from tapete.ai.games.beltrain.sparring import sparring
from tapete.ai.players import MakePlayer
from tapete.engine.games.beltrain.cards import CARDS, COLOURS, DIE, TITLES
from tapete.engine.games.beltrain.settings import SEATS

PLAYERS: dict[str, MakePlayer] = {"no-model": no_model, "sparring": sparring}


def prepare(player: str) -> None:
    if player == "hard" or ":" in player:  # An imported player may be built on `hard`.
        loading.wait()


def _match(goal: str, *players: str) -> Match:
    return Match("beltrain", players, {"goal": goal})


PROOF = (
    Fixture(_match("colours-4", "hard", "normal", "normal", "normal"), target=0.35),
    # The short game is mostly luck, and cheap, so it gets more games.
    Fixture(_match("colours-1", "hard", "normal", "normal", "normal"), target=0.30, games=6000),
    Fixture(_match("colours-4", "hard", "sparring", "sparring", "sparring"), target=0.35),
    Fixture(_match("colours-1", "hard", "no-model")),
    Fixture(_match("colours-1", "hard", "openspiel"), target=0.65),
    # Here `hard` makes half the decisions of a long game, so it gets less time for each.
    Fixture(_match("colours-4", "hard@1", "normal"), target=0.60),
    Fixture(_match("colours-4", "normal", "sparring", "sparring", "sparring"), target=0.25),
    Fixture(_match("colours-1", "normal", "easy", "easy", "easy")),
    Fixture(_match("colours-4", "normal", "random", "random", "random"), target=0.55),
)

SECONDS_A_MOVE = 2.05
"""For a person and three AI at the normal speed, by `tests.bench.beltrain_length`."""

STEPS = (
    *(f"roll {result}" for result in DIE),
    *(f"first {seat}" for seat in range(max(SEATS))),
    *(f"{verb} {card}" for verb in ("draw", "lay") for card in CARDS),
    *(f"{verb} {colour}" for verb in ("token", "take", "pay") for colour in COLOURS),
    *(f"dissolve {title}" for title in TITLES),
    *("enter near", "enter far", "clock ahead", "clock behind", "again", "stay"),
    *("collect", "buy", "claim", "waive", "customs", "continue"),
)
"""OpenSpiel's actions are places in this list, so a new step goes at its end."""
