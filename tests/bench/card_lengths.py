"""Measures each preset of a game on the kit between `normal` players, at the usual seat count.

python -m tests.bench.card_lengths gin-rummy
"""

from argparse import ArgumentParser
from random import Random
from statistics import median

from tapete.ai.players import make_player
from tapete.engine.modules.discovery import load_module
from tapete.engine.play import play, start

DECISION, SHEET = 4, 15
"""The seconds allowed for each decision of any seat, and for reading a deal's sheet."""


def measure(module, options, seed):
    rng, seats, choices = Random(seed), module.manifest.seats.usual, []
    normal = make_player(module.id, "normal", rng, 1)

    def counted(view, seat, legal):
        choices.append(legal)
        return normal(view, seat, legal)

    *_, last = play(module.rules, start(module.rules, seats, options), [counted] * seats, rng)
    deals = last.state.deal
    return deals, len(choices), (len(choices) * DECISION + deals * SHEET) / 60


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("module")
    parser.add_argument("--games", type=int, default=15)
    given = parser.parse_args()
    module = load_module(given.module)
    for preset in module.manifest.presets:
        games = [measure(module, preset.options, seed) for seed in range(given.games)]
        deals, decisions, minutes = map(median, zip(*games, strict=True))
        print(f"{preset.id}: {deals} deals, {decisions} decisions, {minutes:.1f} minutes")


if __name__ == "__main__":
    main()
