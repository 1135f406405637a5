"""A small neural network that scores seats, and its file. Loading needs only numpy."""

from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
from numpy.typing import NDArray

from tapete.engine.messages import Json, Refusal

Floats = NDArray[np.float32]

VERSION = 1
LARGEST_FILE = 2 * 2**20
TINY = 1e-15


class Network(NamedTuple):
    """Layers with ReLU between them. A softmax over the seats' scores gives their chances."""

    weights: Sequence[Floats]
    """Each is inputs by outputs."""
    biases: Sequence[Floats]

    @property
    def sizes(self) -> tuple[int, ...]:
        """The number of inputs, and the width of each hidden layer."""
        return tuple(len(layer) for layer in self.weights)


def softmax(scores: Floats) -> Floats:
    odds = np.exp(scores - scores.max(axis=1, keepdims=True))
    chances: Floats = odds / odds.sum(axis=1, keepdims=True)
    return chances


def flushed(network: Network) -> Network:
    """Zero the weights that have decayed to nearly nothing.

    Intel's processors take a hundred times as long over a subnormal number.
    """
    return Network(*([np.where(abs(each) < TINY, 0, each) for each in part] for part in network))


def untrained(sizes: Sequence[int], rng: np.random.Generator, outputs: int = 1) -> Network:
    """Return a network that gives all seats nearly the same chance."""
    shapes = list(pairwise([*sizes, outputs]))
    weights = [rng.normal(0, shape[0] ** -0.5, shape).astype(np.float32) for shape in shapes]
    weights[-1] /= 10
    return Network(weights, [np.full(width, 0.1, np.float32) for _, width in shapes])


def save(path: Path, network: Network, notes: Json) -> None:
    """Write a network with notes on its making. An interruption leaves the old file whole."""
    arrays: dict[str, Any] = {"version": VERSION, "notes": msgspec.json.encode(notes)}
    for index, (weights, biases) in enumerate(zip(*network, strict=True)):
        arrays |= {f"weights-{index}": weights, f"biases-{index}": biases}
    draft = path.with_name(f"{path.name}.part")
    with draft.open("wb") as file:
        np.savez(file, **arrays)
    draft.replace(path)


def load(path: Path) -> tuple[Network, Json]:
    try:
        with path.open("rb") as file, np.lib.npyio.NpzFile(file, allow_pickle=False) as arrays:
            assert arrays.zip
            if sum(each.file_size for each in arrays.zip.infolist()) > LARGEST_FILE:
                raise ValueError(f"it holds more than {LARGEST_FILE} bytes")
            if (version := int(arrays["version"])) != VERSION:
                raise ValueError(f"its version is {version}, and this Tapete reads {VERSION}")
            layers = range(sum(name.startswith("weights-") for name in arrays))
            network = Network(
                [arrays[f"weights-{index}"].astype(np.float32) for index in layers],
                [arrays[f"biases-{index}"].astype(np.float32) for index in layers],
            )
            _check(network)
            return flushed(network), msgspec.json.decode(arrays["notes"].item(), type=Json)
    except Exception as error:  # zipfile and numpy raise a dozen kinds for a damaged file.
        raise Refusal("bad-input", f"{path} is not a model: {error!s:.200}") from error


def _check(network: Network) -> None:
    shapes = pairwise([*network.sizes, len(network.biases[-1])])
    for weights, biases, shape in zip(*network, shapes, strict=True):
        if weights.shape != shape or biases.shape != shape[1:]:
            raise ValueError("its layers do not fit together")
        if not np.isfinite(weights).all() or not np.isfinite(biases).all():
            raise ValueError("some of its weights are not numbers")
