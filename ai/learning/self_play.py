"""What a game supplies in order to be learned: `SELF_PLAY()`, beside its `PLAYERS`."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tapete.ai.learning.network import Floats, Network


class Trajectory(NamedTuple):
    """One game of self-play. The arrays are by moment and then by seat."""

    features: Floats
    playing: NDArray[np.bool_]
    chances: Floats
    """As the network saw them."""
    expected: Floats
    """The mean of the chances a moment later, over the luck between. Test games need none."""
    shares: Floats | None
    """Each seat's share of the win, or `None` for a game that was cut off."""


class Lesson(NamedTuple):
    """One game, for a network with an output for each outcome. The arrays are by moment."""

    inputs: Floats
    chances: Floats
    """As the network saw them."""
    targets: Floats
    results: Floats
    """Each outcome's share in what came about."""


class SelfPlay(NamedTuple):
    sizes: tuple[int, ...]
    """The number of features, and the width of each hidden layer."""
    play: Callable[[Network, str, bool], Trajectory | Lesson]
    """Plays the game that a seed names, for training (true) or for a test. It runs in workers."""
    prepare: Callable[[], None]
    """Does once whatever each worker would otherwise repeat, such as compiling."""
    outputs: int = 1
    """The outcomes in a `Lesson`. For a `Trajectory`, one output scores each seat in turn."""
