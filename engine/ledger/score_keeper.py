"""A ledger for any game that is scored deal by deal."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, NamedTuple

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from tapete.engine.ledger.forms import Field, Form, read_entry
from tapete.engine.ledger.interface import Ledger, Row, Sheet
from tapete.engine.messages import Event, Json, Message, Refusal
from tapete.engine.modules.json_faults import plainly
from tapete.engine.options import validate
from tapete.engine.struct_rules import plain

MAX_DEALS = 200
DEALER = Form("dealer", (Field("seat", "seat"),))
Points = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]


class Scored(NamedTuple):
    """A deal's points for each team, and what was special about it."""

    points: Sequence[int]
    note: Message | None = None


class Deal(Struct, frozen=True):
    dealer: int
    entry: Json
    points: tuple[Points, ...]
    note: Message | None = None


class Scorecard(Struct, frozen=True):
    """A match so far."""

    seats: Annotated[int, Meta(ge=1, le=100)]
    options: Json
    teams: tuple[tuple[int, ...], ...]
    carried: tuple[Points, ...]
    """What each team had scored before anybody opened the ledger."""
    deals: Annotated[tuple[Deal, ...], Meta(max_length=MAX_DEALS)] = ()
    named_dealer: int | None = None
    """Who people say deals next, whatever the rule."""

    @property
    def totals(self) -> list[int]:
        columns = zip(self.carried, *(deal.points for deal in self.deals), strict=True)
        return [sum(column) for column in columns]

    def team_of(self, seat: int) -> int:
        return next(team for team, seats in enumerate(self.teams) if seat in seats)

    def award(self, team: int, points: int) -> list[int]:
        """Return the points of a deal in which one team alone scores."""
        return [points if each == team else 0 for each in range(len(self.teams))]


class Entered(Struct, forbid_unknown_fields=True):
    dealer: int
    entry: Json


class Position(Struct, forbid_unknown_fields=True):
    """What people have said, from which all scores follow."""

    deals: Annotated[list[Entered], Meta(max_length=MAX_DEALS)] = []
    carried: tuple[Points, ...] = ()
    dealer: int | None = None


class ScoreKeeper(Ledger[Scorecard]):
    """Give it `fields`, `score`, `texts`, and an option named `target`."""

    state_type = Scorecard
    fields: ClassVar[Sequence[Field]] = ()
    """What people say about how a deal ended."""
    lowest_wins: ClassVar[bool] = False
    partners: ClassVar[bool] = False
    """Four players, or six, form two teams and sit alternately."""
    shares_ties: ClassVar[bool] = True
    """If false, a tie for the lead at the target calls for another deal."""

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls.forms = (Form("deal", cls.fields),)

    @abstractmethod
    def score(self, entry: Json, card: Scorecard) -> Sequence[int] | Scored:
        """Return each team's points for a deal whose fields are valid when taken alone."""

    def teams(self, seats: int, options: Json) -> Sequence[Sequence[int]]:
        if self.partners and seats in (4, 6):
            return range(0, seats, 2), range(1, seats, 2)
        return [(seat,) for seat in range(seats)]

    def target(self, card: Scorecard) -> int | None:
        """Return the score that ends the match. With none, one deal is the match."""
        return card.options.get("target")

    def is_low_best(self, card: Scorecard) -> bool:
        return self.lowest_wins

    def is_over(self, card: Scorecard) -> bool:
        target = self.target(card)
        return bool(card.deals) if target is None else max(card.totals) >= target

    def next_dealer(self, card: Scorecard) -> int:
        """Return who deals after `card.deals[-1]`."""
        return (card.deals[-1].dealer + 1) % card.seats

    def reminder(self, card: Scorecard) -> Message | None:
        """Say what people tend to forget about the next deal."""
        return None

    def start(self, seats: int, options: Json) -> Scorecard:
        teams = tuple(map(tuple, self.teams(seats, options)))
        return Scorecard(seats, options, teams, (0,) * len(teams))

    def record(self, state: Scorecard, entry: Json) -> tuple[Scorecard, list[Event]]:
        if entry.get("type") == DEALER.name:
            seat = read_entry([DEALER], entry, state.seats)["seat"]
            return replace(state, named_dealer=seat), [Event("ledger.dealer", {"seat": seat})]
        self._check_new(state, entry.get("deal"))
        answers = {name: value for name, value in entry.items() if name != "deal"}
        card = self._with_deal(state, self._dealer(state), answers)
        return card, self._news(card)

    def winners(self, state: Scorecard) -> Sequence[int]:
        if not self.is_over(state):
            return []
        totals = state.totals
        best = min(totals) if self.is_low_best(state) else max(totals)
        leaders = [team for team, total in zip(state.teams, totals, strict=True) if total == best]
        if len(leaders) > 1 and not self.shares_ties:
            return []
        return sorted(seat for team in leaders for seat in team)

    def sheet(self, state: Scorecard) -> Sheet:
        over = bool(self.winners(state))
        return Sheet(
            teams=state.teams,
            totals=state.totals,
            rows=[Row(deal.points, deal.note) for deal in state.deals],
            dealer=None if over else self._dealer(state),
            target=self.target(state),
            lowest_wins=self.is_low_best(state),
            reminder=None if over else self.reminder(state),
        )

    def view(self, state: Scorecard, seat: int | None) -> Json:
        scores = [state.totals[state.team_of(each)] for each in range(state.seats)]
        return super().view(state, seat) | {"scores": scores}

    def position(self, state: Scorecard) -> Json:
        deals = [Entered(deal.dealer, deal.entry) for deal in state.deals]
        return dict(plain(Position(deals, state.carried, state.named_dealer)))

    def edit(self, state: Scorecard, position: Json) -> Scorecard:
        try:
            said = msgspec.convert(position, Position)
        except (msgspec.ValidationError, UnicodeError) as error:
            raise Refusal("bad-input", f"position: {plainly(error)}") from error
        card = self.start(state.seats, state.options)
        card = replace(card, carried=said.carried or card.carried)
        if len(card.carried) != len(card.teams):
            raise Refusal("bad-input", f"carried must have {len(card.teams)} numbers, one a team")
        if not _are_seats(card, [said.dealer or 0, *(deal.dealer for deal in said.deals)]):
            raise Refusal("bad-input", f"a dealer must be a seat from 0 to {card.seats - 1}")
        for deal in said.deals:
            if self.winners(card):
                raise self.refusal("ledger.ended", deal=len(card.deals))
            card = self._with_deal(card, deal.dealer, deal.entry)
        return replace(card, named_dealer=said.dealer)

    def load(self, data: Json) -> Scorecard:
        """A saved card may come from anybody's file. Its points stand as they were scored."""
        card = super().load(data)
        card = replace(card, options=validate(self.options, card.options))
        widths = {len(card.carried), *(len(deal.points) for deal in card.deals)}
        if (
            card.teams != self.start(card.seats, card.options).teams
            or widths != {len(card.teams)}
            or not _are_seats(card, [card.named_dealer or 0, *(deal.dealer for deal in card.deals)])
        ):
            raise Refusal("bad-input", "the saved score sheet is damaged")
        for deal in card.deals:
            read_entry(self.forms, deal.entry, card.seats, len(card.teams))
        return card

    def _check_new(self, card: Scorecard, number: Any) -> None:
        """Two phones may each enter the same deal, which must count once."""
        if number is not None and (type(number) is not int or number < 1):
            raise Refusal("bad-input", f"deal must be a number from 1, not {number!r:.60}")
        if number is not None and number <= len(card.deals):
            raise self.refusal("ledger.entered", deal=number)
        if len(card.deals) >= MAX_DEALS:
            raise self.refusal("ledger.full", most=MAX_DEALS)

    def _dealer(self, card: Scorecard) -> int:
        if card.named_dealer is not None:
            return card.named_dealer
        return self.next_dealer(card) if card.deals else 0

    def _with_deal(self, card: Scorecard, dealer: int, answers: Json) -> Scorecard:
        entry = read_entry(self.forms, answers, card.seats, len(card.teams))
        result = self.score(entry, card)
        points, note = result if isinstance(result, Scored) else Scored(result)
        deal = Deal(dealer, entry, tuple(points), note)
        return replace(card, deals=(*card.deals, deal), named_dealer=None)

    def _news(self, card: Scorecard) -> list[Event]:
        deal = card.deals[-1]
        results = [
            plain(Message("ledger.result", {"seats": team, "points": points}))
            for team, points in zip(card.teams, deal.points, strict=True)
        ]
        events = [Event(deal.note.key, deal.note.values)] if deal.note else []
        events.append(Event("ledger.scored", {"deal": len(card.deals), "results": results}))
        if winners := self.winners(card):
            events.append(Event("ledger.won", {"seats": list(winners)}))
        return events


def _are_seats(card: Scorecard, seats: Sequence[int]) -> bool:
    return all(0 <= seat < card.seats for seat in seats)
