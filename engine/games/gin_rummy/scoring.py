"""What a knock scores, at the table and on the score keeper alike."""

from tapete.engine.messages import Json, Message
from tapete.engine.options import Option

OPTIONS = (
    Option("target", "integer", default=100, minimum=1, maximum=500),
    Option("gin_bonus", "integer", default=25, maximum=100),
    Option("undercut_bonus", "integer", default=25, maximum=100),
)


def settle(knocker: int, own: int, other: int, options: Json) -> tuple[int, int, Message]:
    """Return who scores, how much and why, from the deadwood of the knocker and of the other."""
    if not own:
        ending, seat, bonus = "gin", knocker, options["gin_bonus"]
    elif own < other:
        ending, seat, bonus = "knock", knocker, 0
    else:
        ending, seat, bonus = "undercut", 1 - knocker, options["undercut_bonus"]
    points = abs(other - own) + bonus
    values = {"seat": seat, "own": own, "other": other, "bonus": bonus, "points": points}
    return seat, points, Message(f"scored.{ending}", values)
