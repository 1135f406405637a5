"""Gin rummy's table, and its rules in words."""

from msgspec.structs import replace

from tapete.engine.games.gin_rummy.melds import BIT
from tapete.engine.kit import built_in_deck, parts
from tapete.engine.modules.card_table import both
from tapete.engine.modules.manifest import Document, Manifest, Preset, Seats

DECK = built_in_deck("cards").in_order(BIT)

RULES_PAGE = (
    Document(
        both("Melds", "Las combinaciones"),
        both(
            "Turn your ten cards into melds. A set is three or four cards of one rank. A run is "
            "three or more of one suit in a row, with the ace low. No card counts in two melds.",
            "Liga tus diez cartas en combinaciones. Un grupo son tres o cuatro cartas del mismo "
            "valor. Una escalera son tres o más seguidas del mismo palo, con el as por debajo del"
            " dos. Ninguna carta vale para dos combinaciones.",
        ),
        faces=("7-clubs", "7-diamonds", "7-spades", "ace-hearts", "2-hearts", "3-hearts"),
    ),
    Document(
        both("Deadwood", "Los puntos sueltos"),
        both(
            "The cards in no meld are your deadwood. An ace counts 1, a picture 10, and any other"
            " card its number, so these make 15.",
            "Las cartas sin ligar son tus puntos sueltos. El as vale 1; las figuras, 10, y las "
            "demás, su número, así que estas suman 15.",
        ),
        faces=("ace-spades", "4-diamonds", "queen-clubs"),
    ),
    Document(
        both("A turn", "El turno"),
        both(
            "Draw from the stock or take the top discard, and then discard. You may not discard "
            "the card that you have just taken from the discards.\n\nThe first upcard is offered "
            "to the player who did not deal, and then to the dealer. If both pass, the first "
            "draws from the stock.",
            "Roba del mazo o toma el último descarte, y luego descarta. No puedes descartar la "
            "carta que acabas de tomar de los descartes.\n\nLa primera carta descubierta se "
            "ofrece a quien no repartió, y luego a quien repartió. Si ambos pasan, el primero "
            "roba del mazo.",
        ),
    ),
    Document(
        both("Knocking", "El cierre"),
        both(
            "If your discard will leave 10 or less in deadwood, you may knock and end the deal. "
            "Both hands are shown, and your opponent lays off any cards that extend your melds, "
            "as the 8 and 9 extend this run. You score the difference in deadwood.",
            "Si tras descartar te quedan 10 puntos sueltos o menos, puedes cerrar la mano. Se "
            "enseñan las cartas, y tu rival arrima las que alarguen tus combinaciones, como el 8 "
            "y el 9 en esta escalera. Te anotas la diferencia de puntos sueltos.",
        ),
        faces=("5-spades", "6-spades", "7-spades", "8-spades", "9-spades"),
    ),
    Document(
        both("Gin and undercut", "El gin y la contra"),
        both(
            "A knock with no deadwood is gin. Nothing can be laid off, and you score 25 more.\n\n"
            "Otherwise, an opponent with as little deadwood as you, or less, undercuts you, and "
            "scores the difference and 25 more.",
            "Cerrar sin puntos sueltos es hacer gin. No se puede arrimar nada, y te anotas 25 "
            "más.\n\nSi no haces gin y tu rival tiene tus mismos puntos sueltos o menos, te hace "
            "la contra: se anota la diferencia y 25 más.",
        ),
    ),
    Document(
        both("The end", "El final"),
        both(
            "If only two cards are left in the stock and nobody has knocked, the hand is dead: "
            "nobody scores, and the same player deals again. The first to 100 points, or the "
            "agreed number, wins. After three dead hands in a row, the higher total wins.",
            "Si solo quedan dos cartas en el mazo y nadie ha cerrado, la mano es nula: nadie "
            "puntúa y reparte la misma persona. Gana quien llegue antes a 100 puntos, o a los "
            "acordados. Tras tres manos nulas seguidas, gana quien tenga más.",
        ),
    ),
)

MANIFEST = Manifest(
    format=1,
    id="gin-rummy",
    name=both("Gin rummy", "Gin rummy"),
    description=both(
        "Draw, discard, build sets and runs, and knock before your opponent does.",
        "Roba, descarta, liga grupos y escaleras, y cierra antes que tu rival.",
    ),
    credit=both("A traditional game.", "Un juego tradicional."),
    cover="cover.svg",
    seats=Seats(2, 2, 2),
    faces=(*DECK.faces, parts.SCORE_COUNTER),
    zones=(
        parts.TABLE,
        parts.STOCK,
        replace(parts.DISCARDS, refills=None),
        parts.HANDS,
        parts.SCORES,
    ),
    pieces=(*DECK.placed(), parts.SCORE_COUNTERS),
    presets=(
        Preset("match", both("To 100", "A 100"), {"target": 100}, minutes=12),
        Preset("short", both("To 50", "A 50"), {"target": 50}, minutes=6),
        Preset("deal", both("One deal", "Una mano"), {"target": 1}, minutes=2),
    ),
    documents=RULES_PAGE,
    aid=RULES_PAGE,
)
