"""What the first release did not store about a table's chairs, worked out from its log."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from tapete.engine.messages import Message
from tapete.server.rooms.room import Room, Tenure


def complete(room: Room, log: Iterable[Sequence[Message]]) -> Room:
    """Fill in which chairs were played, whose they were, and which is the host's.

    `log` has the news of each entry, from the first.
    """
    since: dict[int, int] = {}
    played: set[int] = set()
    late: set[int] = set()
    started = False
    for seq, news in enumerate(log, 1):
        for each in news:
            seat = each.values.get("seat", each.values.get("number", 0) - 1)
            match each.key:
                case "room.started" | "room.continued":
                    started = True
                case "room.joined" | "room.seat.open" | "room.seat.ai":
                    since[seat] = seq
                    late.discard(seat)
                    if started:
                        played.add(seat)
                case "room.seat.removed":  # The chairs after it have moved up.
                    since |= dict.fromkeys(range(seat, len(room.chairs)), seq)
                case "room.late":
                    late.add(seat)
                case "room.back":
                    late.discard(seat)
    creators = (seat for seat, c in enumerate(room.chairs) if c.holder and seat not in since)
    host = next(creators, None) if room.host_seat is None else room.host_seat
    chairs = tuple(
        replace(c, played=c.kind == "open" and seat in played, late=seat in late, host=seat == host)
        for seat, c in enumerate(room.chairs)
    )
    unsigned = tuple(Tenure(since.get(seat, 0), c.signature) for seat, c in enumerate(chairs))
    return replace(room, chairs=chairs, unsigned=unsigned)
