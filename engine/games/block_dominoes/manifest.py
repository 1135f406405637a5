"""The table for block dominoes, and the rules in words."""

from msgspec.structs import replace

from tapete.engine.games.block_dominoes.tiles import ENDS
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.card_table import both
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import Zone

SET = built_in_deck("dominoes").in_order(ENDS)
_TILES = tuple(
    replace(tile, menu=(), ends=(str(high), str(low)))
    for tile, (high, low) in zip(SET.cards, ENDS.values(), strict=True)
)

RULES_PAGE = (
    Document(
        both("The aim", "El objetivo"),
        both(
            "Be the first to play all your tiles. Everybody takes seven. With two players the "
            "rest stay out of the deal. With four, those who sit opposite are partners.",
            "Quédate sin fichas antes que nadie. Cada cual toma siete. Con dos jugadores, las "
            "demás no se usan en esa mano. Con cuatro, quienes se sientan enfrente forman pareja.",
        ),
    ),
    Document(
        both("Opening", "La salida"),
        both(
            "The highest double opens the first deal or, if nobody has a double, the heaviest "
            "tile. After that the lead passes to the left, and any tile may open.",
            "En la primera mano sale el doble más alto o, si nadie tiene dobles, la ficha de más "
            "puntos. Después la salida pasa a la izquierda, y se sale con cualquier ficha.",
        ),
        faces=("6-6", "5-5", "4-4"),
    ),
    Document(
        both("Playing", "El juego"),
        both(
            "In turn, add a tile to either end of the line, so that equal numbers touch. If you "
            "can play you must. If you cannot, you pass, and nobody draws. These three tiles all "
            "fit an open five.",
            "Por turno, pon una ficha en uno de los extremos, de modo que se toquen dos números "
            "iguales. Si puedes jugar, debes hacerlo. Si no, pasas: no se roba. Estas tres fichas"
            " valen para un cinco.",
        ),
        faces=("5-0", "5-5", "6-5"),
    ),
    Document(
        both("Scoring", "La puntuación"),
        both(
            "Whoever goes out wins the deal for their side. If nobody can play, the side with "
            "fewer pips wins, and a tie counts for nobody. The winners score all the pips that "
            "are left in the hands or, if so agreed, only their rivals'. The first side to reach "
            "100, or the agreed target, wins.",
            "Quien domina gana la mano para su bando. Si nadie puede jugar, hay cierre: gana el "
            "bando con menos puntos, y un empate no cuenta. Quien gana suma todos los puntos que "
            "quedan en las manos o, si así se acuerda, solo los de sus rivales. Gana la partida "
            "quien llegue antes a 100, o a lo acordado.",
        ),
    ),
)

MANIFEST = Manifest(
    format=1,
    id="block-dominoes",
    name=both("Block dominoes", "Dominó clásico"),
    description=both(
        "Match the ends, shut your rivals out, and go out first. For two, or two pairs.",
        "Casa los extremos, haz pasar a tus rivales y domina. Para dos, o por parejas.",
    ),
    credit=both("A traditional game.", "Un juego tradicional."),
    cover="cover.svg",
    seats=Seats(2, 4, 4, only=(2, 4)),
    faces=(*_TILES, SET.back, parts.SCORE_COUNTER),
    zones=(
        parts.TABLE,
        replace(parts.STOCK, name=both("Boneyard", "Pozo"), place="corner"),
        Zone("line", "row", both("First tile", "Primera ficha"), place="middle", spread="chain"),
        Zone("left", "row", both("Upper end", "Extremo de arriba"), "line", ordered=True),
        Zone("right", "row", both("Lower end", "Extremo de abajo"), "line", ordered=True),
        parts.HANDS,
        parts.SCORES,
    ),
    pieces=(*SET.placed(), parts.SCORE_COUNTERS),
    presets=(
        Preset("match", both("Match to 100", "Partida a 100"), {"target": 100}, minutes=10),
        Preset("deal", both("First to score", "A una mano"), {"target": 1}, minutes=2),
        Preset("long", both("Match to 200", "Partida a 200"), {"target": 200}, minutes=20),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
