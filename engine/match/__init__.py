"""A game in progress: levels, commands, the log, undo and replay."""

from tapete.engine.match.commands import Command
from tapete.engine.match.game import Turn
from tapete.engine.match.log import (
    Change,
    dump_snapshot,
    entry_events,
    load_snapshot,
    replay,
    unfold,
)
from tapete.engine.match.match import Match
from tapete.engine.match.moment import Context, Moment, Setup, Viewer
from tapete.engine.table.texts import TEXTS

__all__ = [
    "TEXTS",
    "Change",
    "Command",
    "Context",
    "Match",
    "Moment",
    "Setup",
    "Turn",
    "Viewer",
    "dump_snapshot",
    "entry_events",
    "load_snapshot",
    "replay",
    "unfold",
]
