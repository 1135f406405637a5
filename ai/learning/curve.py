"""The learning curve, as a table and as a plot."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from tapete.ai.learning.calibration import Marks


def table(curve: Mapping[int, Marks]) -> str:
    lines = [
        f"{generation:>10}  {marks.games:>10}  {marks.log_loss:>8.3f}  {marks.par_loss:>13.3f}"
        f"  {marks.calibration_error:>17.3f}"
        for generation, marks in curve.items()
    ]
    return "\n".join(["generation  test games  log loss  equal chances  calibration error", *lines])


def plot(curve: Mapping[int, Marks], path: Path) -> None:
    figure = Figure(figsize=(7, 5), layout="constrained")
    loss, error = figure.subplots(2, sharex=True, height_ratios=(2, 1))
    generations, marks = list(curve), curve.values()
    loss.plot(generations, [each.log_loss for each in marks], "o-", label="the model")
    loss.plot(generations, [each.par_loss for each in marks], "--", label="equal chances")
    loss.set(title="Foretelling the winner of games not trained on", ylabel="log loss")
    loss.legend()
    error.plot(generations, [each.calibration_error for each in marks], "o-")
    error.set(xlabel="generation", ylabel="calibration error", ylim=(0, None))
    figure.savefig(path, dpi=120)
