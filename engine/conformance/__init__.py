"""Plays a rules module at random, and reports where it breaks the interface's promises."""

from tapete.engine.conformance.games import Fault, check

__all__ = ["Fault", "check"]
