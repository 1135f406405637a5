"""What the learner and the search find out for themselves about games that give them no help."""

from pathlib import Path
from random import Random

import pytest

from tapete.ai.learning import survey
from tapete.ai.learning.model import Setup, read_model
from tapete.ai.learning.packs import places_of
from tapete.ai.players import make_player
from tapete.ai.search.tallies import tally_of
from tapete.engine.modules.discovery import packaged_modules
from tapete.engine.table.components import Face
from tests.ai import toys
from tests.bench.learner import games


@pytest.fixture(scope="module", autouse=True)
def site(tmp_path_factory):
    toys.install(folder := tmp_path_factory.mktemp("site"), [*games.RIVALS, toys.Nim])
    with pytest.MonkeyPatch.context() as patch:
        patch.syspath_prepend(folder)
        patch.setattr(survey, "MOST_GAMES", 6)
        packaged_modules.cache_clear()
        yield
    packaged_modules.cache_clear()


def surveyed(module, seats):
    return survey.new_model(Setup(module, seats, {}), 1, 1000)


@pytest.mark.parametrize(
    "name", ["{rank}-{suit}", "{suit}_{rank}", "{suit:.1}{rank}", "{rank}{suit:.1}"]
)
def test_suits_and_ranks_are_read_from_the_names_of_cards(name):
    suits, ranks = ("oros", "copas", "espadas", "bastos"), (1, 2, 3, 4, 5, 6, 7, 10, 11, 12)
    cards = {
        name.format(rank=r, suit=s): (suits.index(s), ranks.index(r)) for s in suits for r in ranks
    }

    assert cards.items() <= places_of([*map(Face, cards), Face("joker")]).items()


def test_numbered_cards_are_one_series():
    places = places_of([Face(f"card-{number}") for number in range(3, 36)])

    assert (places["card-3"], places["card-20"]) == ((0, 0), (0, 17))


def test_seats_share_their_lessons_unless_their_colours_share_a_board():
    assert surveyed("refusals", 3).card.sight.turned
    assert surveyed("nim", 2).card.sight.turned
    assert not surveyed("race", 2).card.sight.turned
    assert not surveyed("kalah", 2).card.sight.turned


def test_a_model_reads_points_that_only_the_view_shows_and_relates_cards_to_the_trump():
    card = surveyed("tricks", 2).card

    assert ("points", 0) in [fact.path for fact in card.sight.facts]
    assert ("(view trump)", "") in card.pack.groups[: card.pack.lone]


def test_a_stored_model_of_a_card_game_reads_a_position_as_it_did():
    model = read_model(Path(__file__).parents[2] / "fixtures/model/trained-cards-v1.npz")
    hands, won = (("2o", "Jo"), ("4o", "5o", "6o")), (("Qo", "Ko"), ())

    (shares,) = model.values([games.Deal(games.PACK[9:], hands, won, ("7o",), "3o", 1)], 0)

    assert shares[0] == pytest.approx(0.44484, abs=1e-4)


def test_a_running_score_is_found_in_the_view():
    state = games.Track(((0, 3, 5, 29), (0, 0, 1, 2)))

    assert tally_of("race").score(games.Race(), state) == [37, 3]
    assert tally_of("race").slope > 0


def test_with_no_time_an_untrained_player_takes_what_looks_best_and_not_a_random_step():
    rules, state = games.Race(), games.Track(((0, 2, 5, 9), (0, 0, 0, 19)), die=3)
    players = [make_player("race", "normal", Random(seed), 0) for seed in range(5)]

    assert {each(rules.view(state, 0), 0, rules.legal(state, 0)) for each in players} == {"move 2"}
