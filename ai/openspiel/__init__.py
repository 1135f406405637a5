"""Any rules module as an OpenSpiel game. It needs the extra `tapete[openspiel]`."""

from tapete.ai.openspiel.game import register

__all__ = ["register"]
