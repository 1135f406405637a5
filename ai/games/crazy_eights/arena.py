"""The matches of `tapete arena crazy-eights --proof`, each game of which is one deal."""

from tapete.ai.arena.proof import ladder

PROOF = ladder("crazy-eights", {"target": 1}, 20, seats=2)
