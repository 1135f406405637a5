"""The options that a table agrees on."""

from msgspec import Struct

from tapete.engine.games.beltrain.cards import CARDS, DECK, TITLES, Counts
from tapete.engine.messages import Json, Message, Refusal
from tapete.engine.options import Option

SEATS = range(2, 9)
SPARE_TOKENS = 3
FEWEST_CARDS = 14
MOST_CARDS = 5000

GOALS = (
    *(f"colours-{count}" for count in (1, 2, 3, 4)),
    *("one-colour", "number-1", "last-standing", "children"),
    *(f"company-{title}" for title in TITLES),
)
OPTIONS = (
    Option("goal", "choice", "colours-4", GOALS),
    Option("express", "flag", False),
    Option("round_limit", "integer", minimum=1, amendable=True),
    Option("claim_rent", "flag", False),
    Option("opening_cards", "integer", 7, minimum=6, maximum=7),
    Option("payout_cap", "integer", 3, minimum=3, maximum=4),
    Option("bank", "integer", minimum=3, maximum=1000),
    Option("decks", "integer", 1, minimum=1, maximum=8),
    Option("deck", "deck", DECK, CARDS, maximum=1000),
)


class Settings(Struct, frozen=True):
    goal: str
    express: bool
    round_limit: int | None
    claim_rent: bool
    opening_cards: int
    payout_cap: int
    bank: int
    decks: int
    deck: Counts

    def cards(self) -> Counts:
        """Return the copies of each card in all the joined decks."""
        return {card: self.deck[card] * self.decks for card in CARDS if self.deck.get(card)}


def settings_for(seats: int, options: Json) -> Settings:
    """Return the settings for options that are each valid alone, or refuse their combination."""
    if seats not in SEATS:
        raise Refusal("bad-input", f"BelTrain is for 2 to 8 players, not {seats}")
    values: Json = {**options, "bank": options["bank"] or seats + SPARE_TOKENS}
    settings = Settings(**values)
    # Customs cards can all be in players' hands, so they cannot be counted on to fill the row.
    count = sum(copies for card, copies in settings.deck.items() if card != "customs")
    if count < FEWEST_CARDS:
        text = f"option deck needs at least {FEWEST_CARDS} cards that are not customs, not {count}"
        reason = Message("reason.small-deck", {"least": FEWEST_CARDS, "cards": count})
        raise Refusal("bad-input", text, reason)
    if (count := sum(settings.cards().values())) > MOST_CARDS:
        text = f"options deck and decks make {count} cards, and the limit is {MOST_CARDS}"
        reason = Message("reason.large-deck", {"most": MOST_CARDS, "cards": count})
        raise Refusal("bad-input", text, reason)
    return settings
