"""Block dominoes, for two or for two pairs."""

from tapete.engine.games.block_dominoes.ledger import LEDGER
from tapete.engine.games.block_dominoes.manifest import MANIFEST, SET
from tapete.engine.games.block_dominoes.rules import BlockDominoes
from tapete.engine.games.dominoes import draw_tile
from tapete.engine.games.drawing import at, cover

__all__ = ["LEDGER", "MANIFEST", "PICTURES", "RULES"]

RULES = BlockDominoes()
PICTURES = {
    **SET.pictures,
    "cover.svg": cover(
        at(
            168,
            96,
            at(-161, 32, draw_tile(2, 5), turn=-90),
            at(-32, -64, draw_tile(5, 5)),
            at(33, 32, draw_tile(5, 3), turn=-90),
            at(162, -32, draw_tile(3, 1)),
            scale=0.72,
            turn=6,
        )
    ),
}
