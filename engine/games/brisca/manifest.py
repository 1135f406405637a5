"""Brisca's table, and its rules in words."""

from msgspec.structs import replace

from tapete.engine.games.brisca.cards import SUIT
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.card_table import both
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import Zone

DECK = built_in_deck("spanish-cards").in_order(SUIT)

RULES_PAGE = (
    Document(
        both("The aim", "El objetivo"),
        both(
            "Take the cards that score. An ace is worth 11 points, a three 10, a king 4, a knight"
            " 3 and a knave 2. The rest are worth nothing, so the deck holds 120 points.",
            "Llévate las cartas que puntúan. El as vale 11 puntos; el tres, 10; el rey, 4; el "
            "caballo, 3, y la sota, 2. Las demás no valen nada, así que hay 120 puntos en juego.",
        ),
        faces=("1-coins", "3-coins", "12-coins", "11-coins", "10-coins"),
    ),
    Document(
        both("The deal", "El reparto"),
        both(
            "Everybody gets three cards. The next is turned up under the stock, and its suit is "
            "trumps. With three players the two of coins is left out. With four, those who sit "
            "opposite each other are partners.",
            "Cada cual recibe tres cartas. La siguiente se descubre bajo el mazo, y su palo es el"
            " triunfo. Con tres jugadores se quita el dos de oros. Con cuatro, quienes se sientan"
            " enfrente forman pareja.",
        ),
    ),
    Document(
        both("Tricks", "Las bazas"),
        both(
            "In turn, each player plays any card: you need not follow suit. The highest trump "
            "takes the trick or, if there is none, the highest card of the suit that was led. "
            "Its player draws first and leads the next trick. The card under the stock is drawn "
            "last.\n\nFrom the highest to the lowest, the cards of a suit are these.",
            "Por turno, cada cual juega la carta que quiera: no hay que asistir. Gana la baza el "
            "triunfo más alto o, si no hay ninguno, la carta más alta del palo de salida. Quien "
            "gana roba primero y sale en la siguiente. La carta de debajo del mazo se roba la "
            "última.\n\nEste es el orden de las cartas de un palo, de mayor a menor.",
        ),
        faces=tuple(card for card in reversed(SUIT) if SUIT[card] == "swords"),
    ),
    Document(
        both("The end", "El final"),
        both(
            "When the cards run out, the player or pair with the most points wins the deal. A "
            "tie counts for nobody. The first to win two deals, or the agreed number, wins.",
            "Cuando se acaban las cartas, gana la mano quien tenga más puntos. Un empate no "
            "cuenta para nadie. Gana la partida quien llegue antes a dos manos, o a las acordadas.",
        ),
    ),
)

MANIFEST = Manifest(
    format=1,
    id="brisca",
    name=both("Brisca", "Brisca"),
    description=both(
        "Three cards in hand and a trump under the stock: catch the aces and threes.",
        "Tres cartas en la mano y un triunfo bajo el mazo: a por los ases y los treses.",
    ),
    credit=both("A traditional game.", "Un juego tradicional."),
    cover="cover.svg",
    seats=Seats(2, 4, 2),
    faces=(*DECK.faces, parts.SCORE_COUNTER),
    zones=(
        parts.TABLE,
        replace(parts.STOCK, place="corner"),
        Zone("trump", "row", both("Trump", "Triunfo"), under=parts.STOCK.id),
        Zone("box", "pile", both("Left out", "Fuera de juego"), place="away"),
        parts.HANDS,
        parts.TRICK,
        parts.LAST_TRICK,
        parts.WON,
        parts.SCORES,
    ),
    pieces=(*DECK.placed(), parts.SCORE_COUNTERS),
    presets=(
        Preset("match", both("First to 2 deals", "A 2 manos"), {"target": 2}, minutes=8),
        Preset("deal", both("One deal", "Una mano"), {"target": 1}, minutes=3),
        Preset("long", both("First to 3 deals", "A 3 manos"), {"target": 3}, minutes=14),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
