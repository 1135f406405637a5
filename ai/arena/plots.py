"""A simulation as a picture."""

from collections.abc import Mapping, Sequence
from io import BytesIO

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from tapete.ai.arena.simulation import Outcome, Report, Share, lengths

GREEN, INK = "#5c9c86", "#22282b"


def plot(title: str, report: Report, outcomes: Sequence[Outcome], file_format: str) -> bytes:
    figure = Figure(figsize=(10, 7), layout="constrained")
    figure.suptitle(title, parse_math=False, wrap=True)
    length, trouble, by_seat, by_order = figure.subplots(2, 2).flat
    unit = "rounds" if "rounds" in report.lengths else "moves"
    median = report.lengths[unit].median
    length.hist(lengths(outcomes, unit), bins="sqrt", color=GREEN)
    length.axvline(median, color=INK, linestyle="--", label=f"median {median:.0f}")
    length.set(title="Length", xlabel=unit, ylabel="games")
    length.legend()
    stalls = {cause.replace(".", ":\n"): share for cause, share in report.stalled.items()}
    endings = {"somebody\nis out": report.with_elimination, **stalls}
    _bars(trouble, "Eliminations and stalls", endings | {"unfinished": report.unfinished})
    for axes, name, shares in (
        (by_seat, "Wins by seat", report.wins_by_seat),
        (by_order, "Wins by order of first move", report.wins_by_order),
    ):
        _bars(axes, name, {str(number): share for number, share in enumerate(shares, 1)})
        axes.axhline(1 / len(shares), color=INK, linestyle="--")
        axes.set_xlabel("the dashed line is par")
    picture = BytesIO()
    figure.savefig(picture, format=file_format)
    return picture.getvalue()


def _bars(axes: Axes, title: str, shares: Mapping[str, Share]) -> None:
    rates = [share.rate for share in shares.values()]
    errors = [[abs(each.interval[end] - each.rate) for each in shares.values()] for end in (0, 1)]
    axes.bar(list(shares), rates, yerr=errors, color=GREEN, ecolor=INK, capsize=4)
    axes.set(title=title, ylabel="of games, with 95% interval")
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
