"""The prose of the manifest."""

from tapete.engine.modules.card_table import both
from tapete.engine.modules.manifest import Document

DESCRIPTION = both(
    "Dodge the hearts and the queen of spades, or take them all and shoot the moon.",
    "Esquiva los corazones y la reina de picas, o llévatelos todos y alcanza la luna.",
)

RULES_PAGE = (
    Document(
        both("The aim", "El objetivo"),
        both(
            "Score as little as you can. Each heart in the tricks that you take is 1 point, and"
            " the queen of spades is 13.",
            "Suma lo menos posible. Cada corazón de las bazas que te lleves vale 1 punto, y la "
            "reina de picas, 13.",
        ),
        faces=("2-hearts", "9-hearts", "ace-hearts", "queen-spades"),
    ),
    Document(
        both("Passing", "El pase"),
        both(
            "Everybody gets 13 cards and passes three, unseen and at the same time: to the left"
            " in the first deal, then to the right, then across. In every fourth deal nobody "
            "passes.",
            "Cada cual recibe 13 cartas y pasa tres, boca abajo y todos a la vez: a la "
            "izquierda en la primera mano, luego a la derecha y luego al de enfrente. En la "
            "cuarta mano no se pasa.",
        ),
    ),
    Document(
        both("Tricks", "Las bazas"),
        both(
            "The two of clubs opens. Going clockwise, each player follows the suit that was led"
            " if they can, and otherwise plays any card. The highest card of that suit takes "
            "the trick, and its player leads the next. Aces are high, and there are no trumps."
            "\n\n"
            "No points may be played to the first trick. Hearts may not be led until a heart or"
            " the queen of spades has been played. Neither rule binds a player who has nothing "
            "else.",
            "Sale el dos de tréboles. En el sentido del reloj, cada cual asiste al palo de "
            "salida si puede y, si no, juega cualquier carta. La carta más alta de ese palo "
            "gana la baza, y quien la jugó sale en la siguiente. El as es la más alta y no hay "
            "triunfos.\n\n"
            "En la primera baza no se pueden echar puntos. No se puede salir de corazones hasta"
            " que se haya jugado un corazón o la reina de picas. Ninguna de las dos reglas "
            "obliga a quien no tiene otra cosa.",
        ),
        faces=("2-clubs", "9-clubs", "king-clubs", "ace-clubs"),
    ),
    Document(
        both("Shooting the moon", "Alcanzar la luna"),
        both(
            "Take all 26 points in a deal and you score nothing, while everybody else scores 26.",
            "Si te llevas los 26 puntos de una mano, no sumas nada y los demás suman 26.",
        ),
    ),
    Document(
        both("The end", "El final"),
        both(
            "When a deal leaves somebody with 100 points, or the agreed target, the lowest "
            "score wins. Players who tie share the win.",
            "Cuando al acabar una mano alguien llega a 100 puntos, o a los acordados, gana "
            "quien tenga menos. Si hay empate, se comparte la victoria.",
        ),
    ),
)
