"""One game of four, entered in each way from the lobby on plain HTTP. The docs give the counts."""

from collections import Counter
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import expect

from tapete.engine.games.beltrain import RULES
from tapete.engine.games.beltrain.state import SET_UP
from tapete.engine.games.beltrain.stations import income_here
from tests.browser.companion.kitchen import (
    NAMES,
    news,
    pad,
    recorded_game,
    set_out_from_the_lobby,
)
from tests.browser.visits import button, view_of
from tests.engine.games.beltrain.onlooker import entries_of, tracks_beside

DOCS = (Path(__file__).parents[3] / "docs" / "companion.md").read_text()


def assert_same_winner(page, server, game):
    [winner] = game[-1].state.winners
    expect(page.get_by_role("alert")).to_contain_text(f"{NAMES[winner]} wins")
    assert view_of(page, server)["winners"] == [winner]


def assert_documented(way, taps, game):
    turns = sum(each.step.startswith("roll") for each in game) - sum(
        each.step == "again" for each in game
    )
    assert f"| {way} | {taps} | {taps / turns:.1f} |" in DOCS


def is_asked(state):
    """Say whether people have anything to enter, since a lone option is taken for them."""
    if chance := RULES.chance(state):
        return len(RULES.enterable(state, chance)) > 1
    return len(RULES.legal(state, RULES.deciders(state)[0])) > 1


def test_full_tracking_ends_with_the_engines_winner(devices, server):
    opening, game = recorded_game()
    page = devices.phone()
    thumb = set_out_from_the_lobby(page, server, "Full tracking")
    assert not page.evaluate("isSecureContext || 'wakeLock' in navigator || !!crypto.randomUUID")
    states = [opening, *(each.state for each in game)]
    asked = [(s, each) for s, each in zip(states, game, strict=False) if is_asked(s)]
    tally = Counter()

    while asked:
        before, played = asked.pop(0)
        step, commands = played.step, 1
        if step == "again":
            (_, played), commands = asked.pop(0), 2
            step = played.step
        elif step.startswith("lay"):
            # People enter the cards as they have laid them, and then confirm once.
            while asked[0][1].step.startswith("lay"):
                asked.pop(0)
            step, commands = "lay", None
        elif before.phase == "draw":
            step = f"draw {as_laid(game, played)}"
        if commands is None:
            thumb.tap('[data-step="lay"]')
            page.wait_for_selector('[data-step="roll 1"]')
        else:
            thumb.step(step, commands)
        tally["set-up" if before.phase in SET_UP else step.split()[0]] += 1
        if step.startswith("roll") and played.state.phase != "enter":
            stop = next(
                event.values["path"][-1] for event in played.events if "path" in event.values
            )
            expect(news(page)).to_contain_text(f"stops on card {stop}")

    assert_same_winner(page, server, game)
    assert view_of(page, server)["position"] == RULES.position(game[-1].state)
    assert tally["roll"] == sum(each.step.startswith("roll") for each in game)
    assert_documented("Full tracking", thumb.taps, game)


def as_laid(game, draw):
    """Return the card that was laid in the place which this draw of a sweep fills."""
    later = game[next(index for index, each in enumerate(game) if each is draw) :]
    row = next(each.state.row for each in later if each.state.phase == "roll")
    return row[len(draw.state.row) + len(draw.state.drawn) - 1]


def test_the_ledger_ends_with_the_engines_winner(devices, server):
    keep_the_ledger(devices, server, counting=False)


def keep_the_ledger(devices, server, *, counting):
    opening, game = recorded_game()
    page = devices.phone()
    thumb = set_out_from_the_lobby(page, server, "Ledger")
    if counting:
        start_counting(thumb, next(each.state for each in game if each.state.phase == "first"))
    entries = [
        (played.state if entry["type"] == "deliver" else before, entry)
        for before, played, made in entries_of(opening, game)
        for entry in made
        if entry["type"] in ("deliver", "buy") or (counting and entry["type"] != "round")
    ]

    for (state, entry), (_, following) in pairwise([*entries, (None, {})]):
        kind, taps = entry["type"], thumb.taps
        if kind == "deliver" and counting and following.get("title") == entry["title"]:
            continue  # One button delivers and collects.
        thumb.tap(f'[data-seat="{entry["seat"]}"]')
        if kind in ("take", "pay"):
            thumb.press("Inspector" if kind == "take" else "Tunnel")
            thumb.step(f"{kind} {entry.get('colour') or entry['colours'][0]}")
        else:
            thumb.tap(f'[data-title="{entry["title"]}"]')
            at_station(thumb, state, entry)
        assert thumb.taps - taps <= 4 + len(entry.get("row", ()))

    assert_same_winner(page, server, game)
    sheets = view_of(page, server)["position"]["players"]
    for field in ("companies", "pending"):
        expected = RULES.position(game[-1].state)["players"]
        assert [each[field] for each in sheets] == [each[field] for each in expected]
    assert_documented("Ledger, counting tokens" if counting else "Ledger", thumb.taps, game)


def start_counting(thumb, state):
    thumb.press("Count tokens, or catch up")
    thumb.page.get_by_role("checkbox", name="Count tokens too").tap()
    thumb.taps += 1
    for seat, (name, player) in enumerate(zip(NAMES, state.players, strict=True)):
        if seat:
            thumb.tap(thumb.page.get_by_role("radio", name=name))
        thumb.press(f"More: {max(player.tokens, key=player.tokens.get)} tokens")
    thumb.enter(button(thumb.page, "Save"))
    expect(thumb.page.locator("dialog")).to_have_count(0)


def at_station(thumb, state, entry):
    verdict = thumb.page.locator(".btr-verdict")
    if entry["type"] == "buy":
        expect(verdict).to_contain_text("or buy it")
        thumb.tap(pad(thumb.page).get_by_role("button", name="buy"))
        for card in entry["row"]:
            thumb.tap(f'[data-card="{card}"]')
        thumb.step("buy")
        return
    if entry["type"] == "deliver":
        expect(verdict).to_contain_text("Goods are delivered first")
    else:
        if tracks := min(tracks_beside(state), 2):
            thumb.tap(f'[data-tracks="{tracks}"]')
        count = income_here(state)
        expect(verdict).to_contain_text(f"Collect {count}" if count else "The bank has no")
    thumb.enter(pad(thumb.page).locator(".primary"))
