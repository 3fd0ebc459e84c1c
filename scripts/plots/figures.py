"""Each kind of figure, and how one is saved.

Matplotlib is imported only to draw, since that takes most of a run and a summary does not need it.
"""

from __future__ import annotations

import itertools
import math
import re
import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, TypeVar

from .benchmark import Solver, solved_by_all
from .results import BadInput, Row, group, number, require

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
    from matplotlib.ticker import MaxNLocator

FIGURE_FORMATS = ("png", "svg", "pdf")
# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")

Data = TypeVar("Data")


def plain(label: str) -> str:
    """A dollar in a user's text would start a formula."""
    return label.replace("$", r"\$")


def new_figure(width: float, height: float) -> Figure:
    from matplotlib.figure import Figure

    return Figure(figsize=(width, height), layout="constrained")


def new_axes(x_label: str, y_label: str) -> Axes:
    axes = new_figure(7.5, 4).subplots()
    axes.set(xlabel=x_label, ylabel=y_label)
    return axes


def with_legend(axes: Axes) -> Figure:
    # The texts are set afterwards, since a legend leaves out a label that starts with an underscore.
    lines = axes.get_lines()
    legend = axes.legend(
        lines, [""] * len(lines), loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False, fontsize="small"
    )
    for text, line in zip(legend.get_texts(), lines):
        text.set_text(line.get_label())
    return axes.figure


def whole_ticks() -> MaxNLocator:
    from matplotlib.ticker import MaxNLocator

    return MaxNLocator("auto", steps=[1, 2, 5, 10], integer=True, min_n_ticks=1)


@dataclass(frozen=True)
class Counts:
    """A curve for each group of rows: their `count` by `column`."""

    groups: Sequence[tuple[str, list[Row]]]
    column: str
    x_label: str
    y_label: str


def draw_counts(counts: Counts) -> Figure:
    axes = new_axes(counts.x_label, counts.y_label)
    for label, rows in counts.groups:
        counted = (row for row in rows if number(row, "count"))
        points = sorted((number(row, counts.column), number(row, "count")) for row in counted)
        axes.plot([x for x, _ in points], [y for _, y in points], label=plain(label))
    axes.set_yscale("log")
    # Over less than a power of ten, or below 1, the ticks would be fractions.
    axes.set_ylim(0.9, max(axes.get_ylim()[1], 11))
    axes.yaxis.set_minor_formatter("")
    axes.xaxis.set_major_locator(whole_ticks())
    return with_legend(axes)


def distances(rows: Sequence[Row]) -> Counts:
    require(rows, ("shape", "blank", "metric", "depth", "count"), "bfs")
    labels = {"shape": "{}", "metric": "{}-tile"}
    if len({(row["shape"], row["blank"]) for row in rows}) > len({row["shape"] for row in rows}):
        labels["blank"] = "blank in cell {}"
    return Counts(list(group(rows, labels).items()), "depth", "moves from the goal", "boards")


def histograms(rows: Sequence[Row]) -> Counts:
    require(rows, ("tiles", "value", "count"), "pdb build --histogram")
    groups = group(rows, {"tiles": "tiles {}", "shape": "{}", "goal": "goal {}", "kind": "{}"})
    return Counts(list(groups.items()), "value", "moves of the table's own tiles", "entries")


def solved(solvers: Sequence[Solver]) -> Figure:
    shortest = 1e-6  # the resolution of the column
    longest = max(shortest, *(solver.longest_seconds for solver in solvers))
    axes = new_axes("seconds for each board", "boards solved")
    for solver in solvers:
        times = sorted(max(figures.seconds, shortest) for figures in solver.solved.values())
        axes.step(
            [*times[:1], *times, longest],
            [0] * len(times[:1]) + [*range(1, len(times) + 1), len(times)],
            where="post",
            label=plain(solver.name),
        )
    axes.set(xscale="log", ylim=(0, 1.03 * solvers[0].boards))
    axes.yaxis.set_major_locator(whole_ticks())
    return with_legend(axes)


def scatter(solvers: Sequence[Solver]) -> Figure:
    """Every pair of up to four solvers; of more, each against the first."""
    if len(solvers) < 2:
        raise BadInput("a scatter plot needs two solvers")
    first, *others = solvers
    pairs = list(itertools.combinations(solvers, 2)) if len(solvers) <= 4 else [(first, y) for y in others]
    columns = min(len(pairs), 3 if len(pairs) <= 9 else 4)
    lines = math.ceil(len(pairs) / columns)
    figure = new_figure(3.4 * columns, 3.3 * lines + 0.3)
    figure.suptitle("Nodes expanded")
    for place, (x, y) in enumerate(pairs, 1):
        xs, ys = ([max(figures.expanded, 1) for figures in its] for its in solved_by_all([x, y]))
        ends = (min(xs + ys, default=1) / 2, max(xs + ys, default=10) * 2)
        axes = figure.add_subplot(lines, columns, place)
        axes.plot(ends, ends, color="grey", linewidth=0.8)
        axes.scatter(xs, ys, s=10, alpha=0.7, color=COLOURS[0], zorder=3)
        axes.set(xscale="log", yscale="log", xlim=ends, ylim=ends, aspect="equal")
        axes.set(xlabel=plain(x.name), ylabel=plain(y.name))
    return figure


def scaling(solvers: Sequence[Solver]) -> Figure:
    axes = new_axes("threads", "speed-up")
    for family in dict.fromkeys(solver.family for solver in solvers):
        by_count = {its.threads: its for its in solvers if its.family == family and its.threads}
        counts = sorted(by_count)
        if len(counts) < 2:
            continue
        common = solved_by_all([by_count[count] for count in counts])
        times = [sum(figures.seconds for figures in its) for its in common]
        if all(times):
            label = plain(by_count[counts[0]].family_label)
            axes.plot(counts, [times[0] / time for time in times], marker="o", label=label)
    if not axes.lines:
        raise BadInput("scaling needs the same boards solved with two or more values of --threads")
    counts = sorted({solver.threads for solver in solvers if solver.threads})
    axes.plot(counts, [n / counts[0] for n in counts], color="grey", linestyle=":", label="ideal")
    axes.set(xticks=counts, ylim=(0, None))
    return with_legend(axes)


def weights(solvers: Sequence[Solver]) -> Figure:
    """Cost against time and against nodes, with a curve for each solver that has several weights."""
    curves: dict[str, list[Solver]] = {}
    for solver in sorted(solvers, key=lambda its: its.weight):
        if solver.solved:
            curves.setdefault(re.sub(r"/w=[\d.]+", "", solver.name), []).append(solver)
    curves = {name: curve for name, curve in curves.items() if len(curve) > 1}
    if not curves:
        raise BadInput("weights needs a solver that was run with two or more values of --weight")
    common = solved_by_all([solver for curve in curves.values() for solver in curve])
    if not common[0]:
        raise BadInput("no board was solved with every weight")
    figure = new_figure(9.5, 4)
    panels = figure.subplots(1, 2, sharey=True)
    for axes, column, label in zip(panels, ("seconds", "expanded"), ("mean seconds", "mean nodes expanded")):
        means = ((fmean(getattr(its, column) for its in boards), fmean(its.cost for its in boards))
                 for boards in common)
        for name, curve in curves.items():
            points = list(itertools.islice(means, len(curve)))
            axes.plot(*zip(*points), marker="o", label=plain(name))
            for solver, point in zip(curve, points):
                axes.annotate(f"{solver.weight:g}", point, (4, 4), textcoords="offset points", size="small")
        axes.set(xscale="log", xlabel=label)
    panels[0].set(ylabel="mean cost, at each weight")
    return with_legend(panels[1])


COUNT_FIGURES = {"distances": distances, "histograms": histograms}
BENCHMARK_FIGURES = {"solved": solved, "scatter": scatter, "scaling": scaling, "weights": weights}


def save(draw: Callable[[Data], Figure], data: Data, path: Path, kind: str) -> None:
    if kind not in FIGURE_FORMATS:
        raise BadInput(f"a figure is png, svg or pdf, not '{kind}'")
    try:
        import matplotlib
    except ImportError:
        sys.exit("plot.py: matplotlib is missing; on Debian, install python3-matplotlib")
    style = {
        "axes.prop_cycle": matplotlib.cycler(linestyle=["-", "--", ":", "-."])
        * matplotlib.cycler(color=COLOURS),
        "axes.grid": True,
        "grid.color": "#e6e6e6",
        "axes.spines.top": False,
        "axes.spines.right": False,
        "pdf.fonttype": 42,
        "svg.fonttype": "none",
        "svg.hashsalt": "taquin",
    }
    with matplotlib.rc_context(style):
        # Without a date, the same data give the same file.
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(kind)
        draw(data).savefig(path, format=kind, dpi=150, metadata=undated)
