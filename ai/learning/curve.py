"""The learning curve, as a table and as a plot."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from tapete.ai.learning.calibration import Metrics


def table(curve: Mapping[int, Metrics]) -> str:
    lines = [
        f"{generation:>10}  {each.games:>10}  {each.log_loss:>8.3f}  {each.par_loss:>13.3f}"
        f"  {each.calibration_error:>17.3f}"
        for generation, each in curve.items()
    ]
    return "\n".join(["generation  test games  log loss  equal chances  calibration error", *lines])


def plot(curve: Mapping[int, Metrics], path: Path) -> None:
    figure = Figure(figsize=(7, 5), layout="constrained")
    loss, error = figure.subplots(2, sharex=True, height_ratios=(2, 1))
    generations, metrics = list(curve), curve.values()
    loss.plot(generations, [each.log_loss for each in metrics], "o-", label="the model")
    loss.plot(generations, [each.par_loss for each in metrics], "--", label="equal chances")
    loss.set(title="Foretelling the winner of games not trained on", ylabel="log loss")
    loss.legend()
    error.plot(generations, [each.calibration_error for each in metrics], "o-")
    error.set(xlabel="generation", ylabel="calibration error", ylim=(0, None))
    figure.savefig(path, dpi=120)
