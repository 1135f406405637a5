"""Each check has a module that is broken in just that way."""

import random
from dataclasses import replace

import pytest
from msgspec import structs

from tapete.engine.conformance import check, games
from tapete.engine.games.hearts.rules import Hearts
from tapete.engine.messages import Event, Message, Refusal
from tapete.engine.modules.discovery import load_module


class OneDeal(Hearts):
    def start(self, seats, options):
        return super().start(seats, {"target": 1})


class NoLegalStep(OneDeal):
    def legal(self, state, seat):
        return [] if len(state.trick) == 3 else super().legal(state, seat)


class NobodyToAct(OneDeal):
    def deciders(self, state):
        return [] if state.trick else super().deciders(state)


class NeverPasses(OneDeal):
    def legal(self, state, seat):
        steps = super().legal(state, seat)
        return [step for step in steps if step.startswith("keep")] or steps


class Crashes(OneDeal):
    def winners(self, state):
        return [state.scores[4]] if state.phase == "over" else []


class ViewShowsTheBestCard(OneDeal):
    def view(self, state, seat):
        best = state.players[2].hand[-1:]
        return super().view(state, seat) | {"tell": sum(map(len, best))}


class ClaimsToHideNothing(OneDeal):
    has_secrets = False


class AnnouncesPasses(OneDeal):
    def apply(self, state, seat, step):
        after, events = super().apply(state, seat, step)
        told = Event("played", {"seat": seat, "card": step.split()[-1]})
        return after, [*events, told] if step.startswith("pass") else events


class ForgetsSeenBy(OneDeal):
    def apply(self, state, seat, step):
        after, events = super().apply(state, seat, step)
        return after, [structs.replace(event, seen_by=None) for event in events]


class LabelsWarnOfTheQueen(OneDeal):
    def describe(self, state, seat, step):
        holders = [s for s, player in enumerate(state.players) if "queen-spades" in player.hand]
        label = Message("step.take", {"queen": holders})
        return structs.replace(super().describe(state, seat, step), label=label)


class OffersOnlyUndealtCards(OneDeal):
    def enterable(self, state, chance):
        return list(chance.outcomes)


class ExplainsWithTheHand(OneDeal):
    def explain(self, state, seat, drag):
        return Message("queried", {"seat": seat, "cards": list(state.players[seat].hand)})


class NamesTheLostCard(OneDeal):
    def read_back(self, layout, last):
        present = {item for items in layout.values() for item in items}
        for card in {card for player in last.players for card in player.hand} - present:
            raise Refusal("bad-position", f"{card} is missing")
        return super().read_back(layout, last)


class LaysPassesFaceUp(OneDeal):
    def lay_out(self, state):
        return {**super().lay_out(state), "table": state.players[0].chosen}


class LaysOutAnUnknownZone(OneDeal):
    def lay_out(self, state):
        return {**super().lay_out(state), "kitty": []}


class TouchesNoZone(OneDeal):
    def lay_out_changes(self, before, after):
        return {}


class HidesItsExtras(ClaimsToHideNothing):
    def view_extras(self, state):
        return {}


class ForgetsVoids(OneDeal):
    def dump(self, state):
        return super().dump(state.with_player(0, voids=()).with_player(1, voids=()))


class DumpsATuple(OneDeal):
    def dump(self, state):
        return super().dump(state) | {"seats": (0, 1, 2, 3)}


class ImaginesAnotherDeal(OneDeal):
    def imagine(self, view, seat, rng):
        return structs.replace(super().imagine(view, seat, rng), target=7)


class RollsItsOwnDice(OneDeal):
    def start(self, seats, options):
        return super().start(seats, options).with_player(0, score=random.getrandbits(28))


class Mutates(OneDeal):
    def apply(self, state, seat, step):
        structs.force_setattr(state, "deal", state.deal + 4)
        return super().apply(state, seat, step)


class LosesTheScore(OneDeal):
    def read_back(self, layout, last):
        return super().read_back(layout, last).with_player(0, score=1)


class IgnoresThePieces(OneDeal):
    def read_back(self, layout, last):
        return last


class LacksSpanish(OneDeal):
    texts = {**Hearts.texts, "es": {k: v for k, v in Hearts.texts["es"].items() if k != "moon"}}


class SaysWhatHasNoText(OneDeal):
    def apply(self, state, seat, step):
        return super().apply(state, seat, step)[0], [Event("cheered")]


class LeavesAPlaceholderEmpty(OneDeal):
    def apply(self, state, seat, step):
        return super().apply(state, seat, step)[0], [Event("moon")]


@pytest.mark.parametrize(
    ("rules", "name", "words"),
    [
        (NoLegalStep, "dead-end", "no legal step"),
        (NobodyToAct, "dead-end", "nobody decides"),
        (NeverPasses, "endless", "does not end"),
        (Crashes, "crash", "IndexError"),
        (ViewShowsTheBestCard, "secret-view", "`tell`"),
        (ClaimsToHideNothing, "secret-view", "has_secrets"),
        (AnnouncesPasses, "secret-event", "`played`"),
        (ForgetsSeenBy, "secret-event", "`exchanged`"),
        (LabelsWarnOfTheQueen, "secret-label", "labels offered"),
        (OffersOnlyUndealtCards, "secret-label", "labels offered"),
        (ExplainsWithTheHand, "secret-label", "`explain`"),
        (NamesTheLostCard, "secret-label", "`read_back`"),
        (LaysPassesFaceUp, "secret-pieces", "`table`"),
        (LaysOutAnUnknownZone, "pieces", "`kitty`"),
        (TouchesNoZone, "touched-zones", "differ in"),
        (HidesItsExtras, "view-extras", "`view` is not `dump`"),
        (ForgetsVoids, "save", "comes back different"),
        (DumpsATuple, "save", "tuple"),
        (ImaginesAnotherDeal, "view", "`imagine`"),
        (RollsItsOwnDice, "replay", "must not use chance"),
        (Mutates, "mutation", "`apply`"),
        (LosesTheScore, "round-trip", "comes back different"),
        (IgnoresThePieces, "round-trip", "ignores the pieces"),
        (LacksSpanish, "texts", "no text `moon` in `es`"),
        (SaysWhatHasNoText, "texts", "no text `cheered`"),
        (LeavesAPlaceholderEmpty, "texts", "no value for `{seat}`"),
    ],
)
def test_a_broken_module_is_caught(rules, name, words, monkeypatch):
    monkeypatch.setattr(games, "MAX_STEPS", 150)
    monkeypatch.setattr(games, "CHECKS", {k: v for k, v in games.CHECKS.items() if k == name})

    faults = check(replace(load_module("hearts"), rules=rules()), games=1)

    assert [fault for fault in faults if fault.check == name and words in fault.cause], faults


@pytest.mark.parametrize("module", ["beltrain", "hearts"])
def test_the_built_in_games_conform(module):
    assert check(load_module(module), games=1) == []


def test_rules_that_forget_what_was_known_of_moved_cards_raise_no_false_alarm(monkeypatch):
    monkeypatch.setattr(games, "OPENING", 10_000)
    monkeypatch.setattr(games, "CHECKS", {"secret-view": games.CHECKS["secret-view"]})

    assert check(replace(load_module("hearts"), rules=OneDeal()), games=1, seed=2) == []


def test_a_module_without_rules_is_refused():
    with pytest.raises(Refusal, match="no rules"):
        check(load_module("cards"))
