#!/usr/bin/python3
"""Draws figures and tables from Taquin's CSV files.

examples:
  plot.py distances layers.csv -o layers.svg
  plot.py histograms tables.csv -o tables.pdf
  plot.py solved runs.csv -o solved.png
  plot.py scatter runs.csv --solvers ida/manhattan,bae/manhattan -o nodes.pdf
  plot.py scaling one-thread.csv two-threads.csv -o scaling.svg
  plot.py summary runs.csv -o table.tex
  plot.py all runs.csv -o figures --format pdf
"""

from __future__ import annotations

import argparse
import csv
import itertools
import math
import statistics
import sys
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path

try:
    import matplotlib
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure
except ImportError:
    sys.exit("plot.py: matplotlib is missing; on Debian, install python3-matplotlib")

Row = dict[str, str]
Instance = tuple[str, ...]

FIGURE_FORMATS = ("png", "svg", "pdf")
# Okabe and Ito's colours, which colour-blind readers can tell apart.
COLOURS = ("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00")
RUN_COLUMNS = (
    "id",
    "shape",
    "goal",
    "algorithm",
    "heuristic",
    "status",
    "length",
    "expanded",
    "generated",
    "seconds",
)
LATEX_ESCAPES = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    **{c: "\\" + c for c in "&%$#_{}"},
}


class BadInput(Exception):
    """The files cannot give what was asked for."""


@dataclass(frozen=True)
class Result:
    """The medians of one solver's repeats on one board."""

    length: float
    expanded: float
    generated: float
    seconds: float


Results = dict[str, dict[Instance, Result | None]]


def read_rows(paths: Sequence[Path]) -> list[Row]:
    csv.field_size_limit(sys.maxsize)
    rows = []
    for path in paths:
        with path.open(newline="", encoding="utf-8-sig", errors="replace") as file:
            reader = csv.DictReader(file)
            for row in reader:
                if None in row or None in row.values():
                    raise BadInput(f"{path}:{reader.line_num}: the row does not match the header")
                rows.append({name: text.removeprefix("'") for name, text in row.items()})
    if not rows:
        raise BadInput("the files hold no rows")
    return rows


def require(rows: Sequence[Row], columns: Iterable[str], command: str) -> None:
    for column in columns:
        if any(column not in row for row in rows):
            raise BadInput(f"a file has no column '{column}': give the CSV of `taquin {command}`")


def number(row: Row, column: str) -> float:
    try:
        if math.isfinite(value := float(row[column])):
            return value
    except ValueError:
        pass
    raise BadInput(f"the column '{column}' holds {row[column]!r}, which is no number")


def group(rows: Sequence[Row], labels: dict[str, str]) -> dict[str, list[Row]]:
    """By the first of the columns in `labels`, and by those others that differ among the rows."""
    first, *others = labels
    shown = [first] + [column for column in others if len({row.get(column) for row in rows}) > 1]
    groups = defaultdict(list)
    for row in rows:
        groups[", ".join(labels[column].format(row.get(column)) for column in shown)].append(row)
    return groups


def results_of(rows: Sequence[Row]) -> Results:
    """Each solver's result on each board: None unless every repeat solved it."""
    require(rows, RUN_COLUMNS, "bench")
    named = [{"solver": "/".join(filter(None, (row["algorithm"], row["heuristic"]))), **row} for row in rows]
    results: Results = {}
    for solver, runs in group(named, {"solver": "{}", "threads": "threads {}"}).items():
        repeats = defaultdict(list)
        for run in runs:
            repeats[run["id"], run["shape"], run["goal"], run.get("board", "")].append(run)
        results[solver] = {board: median_of(its) for board, its in repeats.items()}
    return results


def median_of(runs: Sequence[Row]) -> Result | None:
    if any(run["status"] != "solved" for run in runs):
        return None
    return Result(
        *(
            statistics.median(number(run, column) for run in runs)
            for column in ("length", "expanded", "generated", "seconds")
        )
    )


def solved_by_all(results: Iterable[dict[Instance, Result | None]]) -> list[list[Result]]:
    """For each solver, its results on the boards that all of them solved."""
    solvers = list(results)
    common = [board for board in solvers[0] if all(its.get(board) for its in solvers)]
    return [[result for board in common if (result := its[board])] for its in solvers]


def new_axes(x_label: str, y_label: str) -> Axes:
    axes = Figure(figsize=(7.5, 4), layout="constrained").subplots()
    axes.set(xlabel=x_label, ylabel=y_label)
    return axes


def with_legend(axes: Axes) -> Figure:
    axes.legend(loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False, fontsize="small")
    return axes.figure


def draw_counts(groups: dict[str, list[Row]], column: str, x_label: str, y_label: str) -> Figure:
    axes = new_axes(x_label, y_label)
    for label, rows in groups.items():
        points = sorted((number(row, column), number(row, "count")) for row in rows if number(row, "count"))
        axes.plot([x for x, _ in points], [y for _, y in points], label=label)
    axes.set_yscale("log")
    return with_legend(axes)


def distances(rows: Sequence[Row]) -> Figure:
    require(rows, ("shape", "blank", "metric", "depth", "count"), "bfs")
    labels = {"shape": "{}", "metric": "{}-tile"}
    if len({(row["shape"], row["blank"]) for row in rows}) > len({row["shape"] for row in rows}):
        labels["blank"] = "blank in cell {}"
    return draw_counts(group(rows, labels), "depth", "moves from the goal", "boards")


def histograms(rows: Sequence[Row]) -> Figure:
    require(rows, ("tiles", "value", "count"), "pdb build --histogram")
    groups = group(rows, {"tiles": "tiles {}", "shape": "{}", "goal": "goal {}", "kind": "{}"})
    return draw_counts(groups, "value", "value", "entries")


def solved(rows: Sequence[Row]) -> Figure:
    results = results_of(rows)
    shortest = 1e-6  # the resolution of the column
    longest = max(shortest, *(number(row, "seconds") for row in rows))
    axes = new_axes("seconds for each board", "boards solved")
    for solver, its in results.items():
        times = sorted(max(result.seconds, shortest) for result in its.values() if result)
        axes.step(
            [*times[:1], *times, longest],
            [0] * len(times[:1]) + [*range(1, len(times) + 1), len(times)],
            where="post",
            label=solver,
        )
    axes.set(xscale="log", ylim=(0, 1.03 * max(map(len, results.values()))))
    return with_legend(axes)


def scatter(rows: Sequence[Row]) -> Figure:
    """Every pair of up to four solvers; of more, each against the first."""
    results = results_of(rows)
    names = list(results)
    if len(names) < 2:
        raise BadInput("a scatter plot needs two solvers")
    pairs = list(itertools.combinations(names, 2)) if len(names) <= 4 else [(names[0], y) for y in names[1:]]
    columns = min(len(pairs), 3 if len(pairs) <= 9 else 4)
    lines = math.ceil(len(pairs) / columns)
    figure = Figure(figsize=(3.4 * columns, 3.3 * lines + 0.3), layout="constrained")
    figure.suptitle("Nodes expanded")
    for place, (x, y) in enumerate(pairs, 1):
        xs, ys = (
            [max(result.expanded, 1) for result in its] for its in solved_by_all([results[x], results[y]])
        )
        ends = (min(xs + ys, default=1) / 2, max(xs + ys, default=10) * 2)
        axes = figure.add_subplot(lines, columns, place)
        axes.plot(ends, ends, color="grey", linewidth=0.8)
        axes.scatter(xs, ys, s=10, alpha=0.7, color=COLOURS[0], zorder=3)
        axes.set(xscale="log", yscale="log", xlim=ends, ylim=ends, xlabel=x, ylabel=y, aspect="equal")
    return figure


def scaling(rows: Sequence[Row]) -> Figure:
    require(rows, ("solver", "threads"), "bench")
    axes = new_axes("threads", "speed-up")
    for solver, runs in group(rows, {"solver": "{}"}).items():
        counts = sorted({number(run, "threads") for run in runs})
        by_count = [results_of([run for run in runs if number(run, "threads") == n])[solver] for n in counts]
        times = [sum(result.seconds for result in its) for its in solved_by_all(by_count)]
        if len(counts) > 1 and all(times):
            axes.plot(counts, [times[0] / time for time in times], marker="o", label=solver)
    if not axes.lines:
        raise BadInput("scaling needs the same boards solved with two or more values of --threads")
    counts = sorted({number(row, "threads") for row in rows})
    axes.plot(counts, [n / counts[0] for n in counts], color="grey", linestyle=":", label="ideal")
    axes.set(xticks=counts, ylim=(0, None))
    return with_legend(axes)


def summary(rows: Sequence[Row], latex: bool) -> str:
    results = results_of(rows)
    common = solved_by_all(results.values())
    table = [["solver", "solved", "length", "expanded", "generated", "seconds"]]
    for (solver, its), shared in zip(results.items(), common):
        means = [
            format(statistics.fmean(getattr(result, column) for result in shared), style) if shared else "-"
            for column, style in zip(table[0][2:], (".2f", ",.0f", ",.0f", ".6f"))
        ]
        table.append([solver, f"{sum(map(bool, its.values()))}/{len(its)}", *means])
    note = f"Means are over the boards that all solved: {len(common[0])}."
    if latex:
        head, *body = (
            " & ".join("".join(LATEX_ESCAPES.get(c, c) for c in cell) for cell in row) + r" \\"
            for row in table
        )
        return "\n".join(
            [
                f"% {note}",
                r"\begin{tabular}{lrrrrr}",
                r"\hline",
                head,
                r"\hline",
                *body,
                r"\hline",
                r"\end{tabular}",
                "",
            ]
        )
    escapes = str.maketrans({"\n": " ", **{c: "\\" + c for c in "\\|*_`<[$"}})
    head, *body = ("| " + " | ".join(cell.translate(escapes) for cell in row) + " |" for row in table)
    return "\n".join([head, "|---" + "|--:" * 5 + "|", *body, "", note, ""])


FIGURES: dict[str, Callable[[Sequence[Row]], Figure]] = {
    draw.__name__: draw for draw in (distances, histograms, solved, scatter, scaling)
}


def save(draw: Callable[[Sequence[Row]], Figure], rows: Sequence[Row], path: Path, kind: str) -> None:
    if kind not in FIGURE_FORMATS:
        raise BadInput(f"a figure is png, svg or pdf, not '{kind}'")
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
    # A dollar in a user's text would start a formula.
    plain = [{name: text.replace("$", r"\$") for name, text in row.items()} for row in rows]
    with matplotlib.rc_context(style):
        # Without a date, the same data give the same file.
        undated = {"svg": {"Date": None}, "pdf": {"CreationDate": None}}.get(kind)
        draw(plain).savefig(path, format=kind, dpi=150, metadata=undated)


def save_all(rows: Sequence[Row], folder: Path, kind: str) -> None:
    """Everything that the rows allow."""
    folder.mkdir(parents=True, exist_ok=True)
    made = []
    for name, draw in FIGURES.items():
        try:
            save(draw, rows, folder / f"{name}.{kind}", kind)
            made.append(f"{name}.{kind}")
        except BadInput:
            continue
    if not made:
        raise BadInput("no figure fits: give the CSV of one of bfs, pdb build --histogram and bench")
    if f"solved.{kind}" in made:
        for name in ("summary.md", "summary.tex"):
            (folder / name).write_text(summary(rows, name.endswith(".tex")), encoding="utf-8")
            made.append(name)
    print("\n".join(str(folder / name) for name in made))


def keep_solvers(rows: Sequence[Row], names: Sequence[str]) -> list[Row]:
    require(rows, ("solver",), "bench")
    known = list(dict.fromkeys(row["solver"] for row in rows))
    for name in names:
        if name not in known:
            raise BadInput(f"'{name}' is not among the solvers: {', '.join(known)}")
    return [row for name in names for row in rows if row["solver"] == name]


def run(options: argparse.Namespace) -> None:
    rows = read_rows(options.files)
    if options.solvers:
        rows = keep_solvers(rows, options.solvers.split(","))
    output: Path | None = options.output
    if output and output.exists() and any(output.samefile(path) for path in options.files):
        raise BadInput(f"--output would write over {output}")
    kind = options.format or (output.suffix[1:].lower() if output else "")
    if options.what == "summary":
        if kind in FIGURE_FORMATS:
            raise BadInput(f"a summary is markdown or latex, not '{kind}'")
        text = summary(rows, latex=kind in ("latex", "tex"))
        if output:
            output.write_text(text, encoding="utf-8")
        else:
            sys.stdout.write(text)
    elif options.what == "all":
        save_all(rows, output or Path("figures"), options.format or "png")
    else:
        kind = kind or "png"
        save(FIGURES[options.what], rows, output or Path(f"{options.what}.{kind}"), kind)


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("what", choices=[*FIGURES, "summary", "all"])
    parser.add_argument("files", nargs="+", type=Path, metavar="CSV")
    parser.add_argument("-o", "--output", type=Path, help="a file, or for 'all' a folder")
    parser.add_argument(
        "--format",
        choices=[*FIGURE_FORMATS, "markdown", "latex"],
        help="default: by the output's extension, else png or markdown",
    )
    parser.add_argument("--solvers", help="only these values of bench's column 'solver', in this order")
    try:
        run(parser.parse_args())
    except (BadInput, csv.Error, OSError) as error:
        print(f"plot.py: {error}", file=sys.stderr)
        return 4 if isinstance(error, OSError) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
