"""Ledgers: light bookkeepers for a physical game, whose forms the companion draws."""

from tapete.engine.ledger.forms import Field, Form, read_entry
from tapete.engine.ledger.interface import Ledger, Row, Sheet
from tapete.engine.ledger.score_keeper import Scorecard, Scored, ScoreKeeper

__all__ = [
    "Field",
    "Form",
    "Ledger",
    "Row",
    "ScoreKeeper",
    "Scorecard",
    "Scored",
    "Sheet",
    "read_entry",
]
