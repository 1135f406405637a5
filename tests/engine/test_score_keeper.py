import json
import re
from pathlib import Path
from random import Random

import pytest

from tapete.engine.games.hearts import LEDGER
from tapete.engine.ledger import Field, Form, read_entry
from tapete.engine.ledger.texts import TEXTS
from tapete.engine.match.merging import merged
from tapete.engine.messages import Refusal
from tapete.engine.play import start
from tests.engine.sitting import Sitting

ROOT = Path(__file__).parents[2]
FIXTURE = ROOT / "tests" / "fixtures" / "score-keeper" / "1.json"
FORM = Form(
    "end",
    (
        Field("how", "choice", choices=("knock", "gin")),
        Field("who", "seat"),
        Field("left", "number", maximum=10, when={"how": ["knock"]}),
        Field("points", "team-numbers", total=120, default=(60, 60)),
        Field("big", "flag"),
    ),
)
KNOCK = {"type": "end", "how": "knock", "who": 3, "left": 4}


def played(*entries, keeper=LEDGER, seats=4, **options):
    card = start(keeper, seats, options)
    for entry in entries:
        card, _ = keeper.record(card, {"type": "deal", **entry})
    return card


def documented_keeper():
    [code] = re.findall(r"```python\n(.*?)```", (ROOT / "docs/companion.md").read_text(), re.S)
    exec(code, names := {"__name__": "example"})
    return names["LEDGER"]


def test_an_entry_is_completed_with_defaults_and_with_none_for_what_is_not_asked():
    entry = read_entry([FORM], {"type": "end", "how": "gin", "who": 0}, 4, 2)

    assert entry == KNOCK | {"how": "gin", "who": 0, "left": None, "points": [60, 60], "big": False}


@pytest.mark.parametrize(
    ("changed", "cause"),
    [
        ({"type": ["end"]}, "type must be one of: end"),
        ({"colour": 1}, "unknown field 'colour'"),
        ({"how": "fold"}, "how must be one of knock, gin"),
        ({"how": "gin"}, "left does not go with this how"),
        ({"who": 4}, "who must be a seat from 0 to 3"),
        ({"who": True}, "who must be a seat"),
        ({"left": None}, "left must be a whole number from 0 to 10"),
        ({"left": 2.0}, "left must be a whole number"),
        ({"points": [120]}, "points must be a list of 2"),
        ({"points": [60, 61]}, "add up to 121, and must add up to 120"),
        ({"big": 1}, "big must be true or false"),
    ],
)
def test_a_wrong_entry_is_refused_with_its_cause(changed, cause):
    with pytest.raises(Refusal, match=cause):
        read_entry([FORM], KNOCK | changed, 4, 2)


def test_hearts_scores_the_moon_however_it_is_entered_and_the_lowest_wins():
    card = played({"points": [13, 5, 8, 0]}, {"moon": 1}, target=60)
    sheet = LEDGER.sheet(card)
    assert (sheet.totals, sheet.dealer, sheet.reminder.key) == ([39, 5, 34, 26], 2, "keeper.across")
    assert not LEDGER.winners(card)

    card, events = LEDGER.record(card, {"type": "deal", "points": [0, 0, 0, 26]})

    assert (card.totals, LEDGER.winners(card)) == ([65, 31, 60, 26], [3])
    assert [event.key for event in events] == ["keeper.moon", "ledger.scored", "ledger.won"]


def test_hearts_refuses_a_deal_in_which_nobody_took_the_queen():
    with pytest.raises(Refusal, match="queen of spades"):
        played({"points": [7, 7, 6, 6]})


def test_a_deal_that_two_phones_enter_counts_once():
    with pytest.raises(Refusal, match="Deal 1 has already been entered"):
        played({"deal": 1, "moon": 0}, {"deal": 1, "moon": 0})


def test_the_deal_goes_on_from_whoever_is_named():
    card = played({"type": "dealer", "seat": 3}, {"moon": 0})

    assert (card.deals[0].dealer, LEDGER.sheet(card).dealer) == (3, 0)


def test_the_keeper_in_the_docs_scores_for_partners():
    keeper, deals = documented_keeper(), [{"winner": 1, "left": 40, "capicua": True}] * 2

    assert keeper.winners(played(*deals, keeper=keeper)) == [1, 3]
    assert played(*deals, keeper=keeper, seats=3).totals == [0, 130, 0]


@pytest.mark.parametrize("seed", range(5))
def test_any_match_is_the_same_after_saving_and_after_a_correction_that_changes_nothing(seed):
    rng, card = Random(seed), played()
    while not LEDGER.winners(card):
        points = [0] * 4
        for worth in (13, *[1] * 13):
            points[rng.randrange(4)] += worth
        entry = rng.choice([{"points": points}] * 5 + [{"type": "dealer", "seat": seed % 4}])
        card, _ = LEDGER.record(card, {"type": "deal", **entry})
        assert LEDGER.load(LEDGER.dump(card)) == card == LEDGER.edit(card, LEDGER.position(card))
    assert max(card.totals) >= 100


def test_a_correction_cannot_leave_deals_after_the_end():
    card = played({"moon": 0}, {"moon": 1})

    with pytest.raises(Refusal, match="would end at deal 1"):
        LEDGER.edit(card, LEDGER.position(card) | {"carried": [0, 80, 0, 0]})


def test_a_correction_keeps_a_deal_that_was_entered_while_it_was_drafted():
    table = Sitting("hearts", 4, ledger=True)
    table.send(0, "record", entry={"type": "deal", "moon": 0})
    base = table.match.position(table.moment)
    table.send(1, "record", entry={"type": "deal", "points": [13, 13, 0, 0]})

    deals = [{"dealer": 0, "entry": {"type": "deal", "moon": 2}}]
    table.send(0, "edit", position=base | {"deals": deals}, base=base)

    assert table.view()["game"]["scores"] == [39, 39, 0, 26]


def test_changes_to_different_things_are_merged_and_those_to_one_thing_clash():
    def sheets(first, second):
        return {"players": [{"titles": first}, {"titles": second}]}

    assert merged(sheets([], []), sheets([1], []), sheets([], [2])) == sheets([1], [2])
    with pytest.raises(Refusal, match="meanwhile"):
        merged(sheets([], []), sheets([1], []), sheets([2], []))


def test_the_first_version_of_a_score_sheet_opens_and_a_damaged_one_does_not():
    saved = json.loads(FIXTURE.read_text())
    assert LEDGER.load(saved).totals == [39, 5, 34, 26]

    for damage in ({"carried": [0]}, {"named_dealer": 4}, {"teams": [[0]]}, {"options": {"a": 1}}):
        with pytest.raises(Refusal):
            LEDGER.load(saved | {"state": saved["state"] | damage})


@pytest.mark.parametrize("texts", [TEXTS, LEDGER.texts])
def test_both_languages_have_every_text(texts):
    assert texts["en"].keys() == texts["es"].keys()
