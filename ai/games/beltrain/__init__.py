"""BelTrain's own players."""

from tapete.ai.games.beltrain.easy import easy
from tapete.ai.games.beltrain.normal import normal

PLAYERS = {"easy": easy, "normal": normal}
