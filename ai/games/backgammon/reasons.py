"""Says what the best end of a turn achieves."""

from tapete.engine.games.backgammon.board import BAR, Board
from tapete.engine.games.backgammon.odds import exposed, is_race
from tapete.engine.messages import Message


def reason(before: Board, after: Board, seat: int) -> Message:
    if before == after:
        return Message("hint.confirm")
    if after[0] < before[0]:
        return Message("hint.hit", {"count": before[0] - after[0]})
    if off := sum(before) - sum(after):
        return Message("hint.off", {"count": off})
    if is_race(after):
        return Message("hint.race" if is_race(before) else "hint.escape")
    if made := [point for point in range(1, BAR) if before[point] < 2 <= after[point]]:
        return Message("hint.point", {"point": BAR - made[0] if seat else made[0]})
    if blots := len(exposed(after)):
        return Message("hint.blots", {"count": blots})
    return Message("hint.safe")
