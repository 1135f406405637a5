"""The table for crazy eights, and its rules in words."""

from tapete.engine.games.crazy_eights.cards import SUIT, SUITS
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.card_table import both
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats
from tapete.engine.table.components import Face

DECK = built_in_deck("cards").in_order(SUIT)
SUIT_SIGNS = tuple(
    Face(f"suit-{suit}", "token", both(suit.title(), palo), image=f"suit-{suit}.svg")
    for suit, palo in zip(SUITS, ("Tréboles", "Diamantes", "Picas", "Corazones"), strict=True)
)

RULES_PAGE = (
    Document(
        both("The aim", "El objetivo"),
        both(
            "Be the first to play all your cards. Everybody gets five, or seven with two players,"
            " and one is turned up. In turn, play a card of the same suit or the same rank as the"
            " top one, as each of these follows the last.",
            "Quédate sin cartas antes que nadie. Cada cual recibe cinco, o siete entre dos, y se "
            "descubre una. Por turno, juega una carta del mismo palo o del mismo valor que la de "
            "arriba, como estas, una tras otra.",
        ),
        faces=("5-hearts", "king-hearts", "king-clubs", "3-clubs", "3-diamonds"),
    ),
    Document(
        both("Eights", "Los ochos"),
        both(
            "An eight goes on any card, and you call the suit that must follow it. If the first "
            "card turned up is an eight, the dealer calls.",
            "Un ocho va sobre cualquier carta, y tú pides el palo que debe seguirle. Si la "
            "primera carta descubierta es un ocho, pide quien repartió.",
        ),
        faces=tuple(f"8-{suit}" for suit in SUITS),
    ),
    Document(
        both("Drawing", "Robar"),
        both(
            "If you cannot play, or would rather not, draw one card, and then play or pass. When "
            "the stock runs out, the discards under the top card are shuffled to make a new one."
            " With nothing to draw, you must play if you can.",
            "Si no puedes jugar, o no quieres, roba una carta y luego juega o pasa. Cuando se "
            "acaba el mazo, se barajan los descartes, menos el de arriba, para formar otro. Si no"
            " hay qué robar, debes jugar si puedes.",
        ),
    ),
    Document(
        both("House rules", "Reglas de la casa"),
        both(
            "Each of these applies only if the table has chosen it.\n\nAfter a two, the next "
            "player draws two and loses the turn, or plays another two and passes the total on. "
            "A queen skips the next player. An ace reverses the order of play.\n\nYou may also "
            "agree to draw until you play, or never to reshuffle.",
            "Cada una vale solo si la mesa la ha elegido.\n\nTras un dos, el siguiente roba dos y"
            " pierde el turno, o juega otro dos y pasa la suma. Una reina salta al siguiente. Un "
            "as cambia el sentido del juego.\n\nTambién se puede acordar robar hasta jugar, o no "
            "volver a barajar.",
        ),
        faces=("2-spades", "queen-hearts", "ace-clubs"),
    ),
    Document(
        both("Scoring", "La puntuación"),
        both(
            "Whoever goes out scores the cards that the others hold: 50 for an eight, 10 for a "
            "picture, 1 for an ace, and its number for any other. These make 67.\n\nIf nobody can"
            " play or draw, the deal is blocked, and the lowest hand scores what each other hand "
            "holds beyond it. The first to 100 points, or the agreed number, wins.",
            "Quien se queda sin cartas se anota las de los demás: 50 por un ocho, 10 por una "
            "figura, 1 por un as y su número por las otras. Estas suman 67.\n\nSi nadie puede "
            "jugar ni robar, la mano se bloquea, y quien tiene menos puntos se anota la "
            "diferencia con cada rival. Gana quien llegue antes a 100 puntos, o a los acordados.",
        ),
        faces=("8-clubs", "jack-diamonds", "ace-spades", "6-hearts"),
    ),
)

MANIFEST = Manifest(
    format=1,
    id="crazy-eights",
    name=both("Crazy eights", "Ocho loco"),
    description=both(
        "Match the suit or the rank, change suits with an eight, and go out first.",
        "Sigue el palo o el valor, cambia de palo con un ocho y quédate sin cartas.",
    ),
    credit=both("A traditional game.", "Un juego tradicional."),
    cover="cover.svg",
    seats=Seats(2, 6, 4),
    faces=(*DECK.faces, *SUIT_SIGNS, parts.SCORE_COUNTER),
    zones=(parts.TABLE, parts.STOCK, parts.DISCARDS, parts.HANDS, parts.SCORES),
    pieces=(*DECK.placed(), parts.SCORE_COUNTERS),
    presets=(
        Preset("match", both("To 100", "A 100"), {"target": 100}, minutes=9),
        Preset(
            "house",
            both("House rules", "Reglas de la casa"),
            {"target": 100, "twos": True, "queens": True, "aces": True},
            minutes=9,
        ),
        Preset("deal", both("One deal", "Una mano"), {"target": 1}, minutes=2),
        Preset("long", both("To 200", "A 200"), {"target": 200}, minutes=19),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
