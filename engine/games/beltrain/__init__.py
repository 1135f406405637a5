"""BelTrain, a print-and-play game by Yuyu (2016, C.C. BY.NC.ND.SA)."""

from tapete.engine.games.beltrain.ledger.keeper import BelTrainLedger
from tapete.engine.games.beltrain.manifest import MANIFEST
from tapete.engine.games.beltrain.rules import BelTrain

__all__ = ["LEDGER", "MANIFEST", "RULES"]

RULES = BelTrain()
LEDGER = BelTrainLedger()
