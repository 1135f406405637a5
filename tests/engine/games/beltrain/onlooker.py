"""Somebody who watches a game of the engine's, and writes it in the ledger."""

from itertools import takewhile

from tapete.engine.games.beltrain.cards import STATIONS, SYMBOLS, TITLES


def entries_of(opening, game):
    """Yield each step of a game, with the state before it and the entries that it calls for."""
    paid = []
    for before, played in zip([opening, *(each.state for each in game)], game, strict=False):
        entries = []
        for event in played.events:
            name, values = event.key.removeprefix("event."), event.values
            if name in ("pay", "pay-bank"):
                paid.append(values["colour"])
                if len(paid) == 1:
                    debt = before.debt
                entries += _payment(played.state, values["seat"], debt, paid)
            elif entry := _entry(name, values, before, played):
                entries.append(entry)
        yield before, played, entries


def tracks_beside(state):
    """Count the tracks joined to the station under the active train, as a person would."""
    index, track = state.player.at - 1, f"track-{TITLES[STATIONS[state.card]]}"
    sides = (state.row[:index][::-1], state.row[index + 1 :])
    return sum(len(list(takewhile(track.__eq__, side))) for side in sides)


def _payment(after, seat, debt, paid):
    if after.winners:  # The rest was never paid, and any of the debtor's tokens may stand for it.
        held = [colour for colour, n in after.players[seat].tokens.items() for _ in range(n)]
        paid += held[: debt.amount - len(paid)]
    if len(paid) == debt.amount:
        yield {"type": "pay", **_owed(seat, debt.amount, debt.creditor), "colours": paid.copy()}
        paid.clear()


def _owed(seat, amount, creditor):
    return {"seat": seat, "amount": amount, "creditor": creditor}


def _entry(name, values, before, played):
    seat = values.get("seat")
    station = {"seat": seat, "title": values.get("title") or STATIONS.get(before.card)}
    match name:
        case "deliver":
            return {"type": "deliver", **station}
        case "collect" | "collect-short" | "collect-none":
            return {"type": "collect", **station, "tracks": tracks_beside(before)}
        case "buy":
            return {"type": "buy", **station, "row": [c for c in before.row if c in SYMBOLS]}
        case "take" | "refund":
            return {"type": "take", "seat": seat, "colour": values["colour"]}
        case "dissolve":
            owed = _owed(seat, before.debt.amount, before.debt.creditor)
            return {"type": "dissolve", **owed, "title": values["title"]}
        case "out":
            return {"type": "out", **_owed(seat, values["count"], values["creditor"])}
        case "round":
            return _round(before, played)
        case "win" if values["why"] == "round-limit" and seat == played.state.winners[0]:
            return _round(before, played)
    return None


def _round(before, played):
    swept = sum(event.values["count"] for event in played.events if event.key == "event.sweep")
    players = played.state.players
    trains = [[seat, players[seat].at + swept] for seat in before.order if not players[seat].out]
    return {"type": "round", "trains": trains}
