"""Gives each of a module's sides a seat, and each private window its owners."""

import re

from tapete.engine.modules.manifest import MAX_SEATS, Seats
from tapete.engine.modules.vassal.definition import Node
from tapete.engine.modules.vassal.names import plain
from tapete.engine.modules.vassal.report import Report
from tapete.engine.modules.vassal.sequences import split

PRIVATE_KINDS = ("PrivateMap", "PlayerHand")
USUAL_SEATS = 2

_ONLOOKER = re.compile(r"\b(solo|solitaire|referee|moderator|observer|umpire)\b", re.IGNORECASE)


class Sides:
    def __init__(self, root: Node, report: Report) -> None:
        roster = root.first("PlayerRoster")
        names = [entry.content for entry in roster.find("entry")] if roster else []
        names = names or [side for window in root.find(*PRIVATE_KINDS) for side in _sides(window)]
        # Sides that see every hand go last, so that no seat of an ordinary game is one of them.
        self._names = sorted(dict.fromkeys(filter(None, names)), key=_is_onlooker)
        self._seats = {name: seat for seat, name in enumerate(self._names[:MAX_SEATS])}
        self._unclaimed = 0
        report.imported["side"] = len(self._names)
        for name in self._names[MAX_SEATS:]:
            report.warn("many-sides", MAX_SEATS, name)

    def seats(self) -> Seats:
        players = sum(not _is_onlooker(name) for name in self._names)
        usual = min(players, MAX_SEATS) or USUAL_SEATS
        return Seats(usual=usual, names=tuple(map(plain, self._names[:MAX_SEATS])))

    def seats_of(self, sides: list[str]) -> list[int]:
        return sorted(self._seats[side] for side in set(sides) if side in self._seats)

    def owners(self, window: Node) -> list[int]:
        """Windows that name no known side are dealt out, while there are seats.

        A side without a seat owns nothing, so a window may be left with no owner.
        """
        if known := set(_sides(window)).intersection(self._names):
            return self.seats_of([*known])
        self._unclaimed += 1
        return [self._unclaimed - 1] if self._unclaimed <= MAX_SEATS else []


def _sides(window: Node) -> list[str]:
    return [side.strip() for side in split(window.text("side"), ",")]


def _is_onlooker(side: str) -> bool:
    return bool(_ONLOOKER.search(side))
