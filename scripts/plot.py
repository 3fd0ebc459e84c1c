#!/usr/bin/python3
"""Draws figures and tables from Taquin's CSV files.

examples:
  plot.py distances layers.csv -o layers.svg
  plot.py histograms tables.csv -o tables.pdf
  plot.py solved runs.csv -o solved.png
  plot.py scatter runs.csv --solvers ida/manhattan,bae/manhattan -o nodes.pdf
  plot.py scaling one-thread.csv two-threads.csv -o scaling.svg
  plot.py weights runs.csv -o weights.pdf
  plot.py summary runs.csv -o table.tex
  plot.py summary runs.csv --columns first_estimate,generated,table_bytes --label ida/pdb "IDA*, 7-8"
  plot.py all runs.csv -o figures --format pdf
"""

from __future__ import annotations

import argparse
import contextlib
import csv
import sys
import tempfile
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from plots.benchmark import Solver, describe_gaps, read_benchmark
from plots.figures import BENCHMARK_FIGURES, COUNT_FIGURES, FIGURE_FORMATS, Counts, draw_counts, save
from plots.labels import Labels
from plots.results import BadInput, Row, is_benchmark, printable, read_rows
from plots.summary import COLUMNS, chosen_columns, summary


def rereadable(path: Path, scratch: Path) -> Path:
    """The file itself, or a copy of what a pipe holds."""
    if path.is_file() and not path.absolute().is_relative_to("/dev"):
        return path
    copy = Path(tempfile.mkdtemp(dir=scratch)) / (path.name or "input")
    copy.write_bytes(path.read_bytes())
    return copy


def solvers_of(files: Sequence[Path], chosen: str | None) -> list[Solver]:
    if not all(map(is_benchmark, files)):
        raise BadInput("a file has no column 'expanded': give the CSV of `taquin bench`")
    solvers = read_benchmark(files, chosen)
    if gaps := describe_gaps(solvers):
        print(f"plot.py: {gaps}", file=sys.stderr)
    return solvers


def that_ran(solvers: Sequence[Solver]) -> Sequence[Solver]:
    return [solver for solver in solvers if solver.runs]


def names_in(solvers: Sequence[Solver], counts: Iterable[Counts] = ()) -> list[str]:
    """What a label can replace."""
    names = [name for solver in solvers for name in (solver.name, solver.family)]
    return names + [name for its in counts for name, _ in its.groups] + list(COLUMNS if solvers else ())


def labelled(solvers: Sequence[Solver], labels: Labels) -> list[Solver]:
    return [replace(its, name=labels.of(its.name), family_label=labels.of(its.family)) for its in solvers]


def save_counts(counts: Counts, labels: Labels, path: Path, kind: str) -> None:
    groups = [(labels.of(name), rows) for name, rows in counts.groups]
    save(draw_counts, replace(counts, groups=groups), path, kind)


def counts_in(rows: Sequence[Row]) -> dict[str, Counts]:
    """For each figure of counts that the rows allow."""
    counts = {}
    for name, column in (("distances", "metric"), ("histograms", "value")):
        with contextlib.suppress(BadInput):
            if its := [row for row in rows if column in row]:
                counts[name] = COUNT_FIGURES[name](its)
    return counts


def save_all(files: Sequence[Path], options: argparse.Namespace, labels: Labels) -> None:
    """Everything that the files allow."""
    folder, kind = options.output or Path("figures"), options.format or "png"
    if kind not in FIGURE_FORMATS:
        raise BadInput(f"figures are png, svg or pdf, not '{kind}'")
    columns = chosen_columns(options.columns)
    benchmarks = list(filter(is_benchmark, files))
    others = [path for path in files if path not in benchmarks]
    solvers = solvers_of(benchmarks, options.solvers) if benchmarks else []
    counts = counts_in(read_rows(others) if others else [])
    labels.require_among(names_in(solvers, counts.values()))
    solvers = labelled(solvers, labels)
    folder.mkdir(parents=True, exist_ok=True)
    made = []
    if solvers:  # first, since a summary needs no matplotlib
        for name in ("summary.md", "summary.tex"):
            text = summary(solvers, columns, labels, latex=name.endswith(".tex"))
            (folder / name).write_text(text, encoding="utf-8")
            made.append(name)
    for name, its in counts.items():
        with contextlib.suppress(BadInput):
            save_counts(its, labels, folder / f"{name}.{kind}", kind)
            made.append(f"{name}.{kind}")
    if solvers:
        for name, draw in BENCHMARK_FIGURES.items():
            with contextlib.suppress(BadInput):
                save(draw, that_ran(solvers), folder / f"{name}.{kind}", kind)
                made.append(f"{name}.{kind}")
    if not made:
        raise BadInput("no figure fits: give the CSV of one of bfs, pdb build --histogram and bench")
    print("\n".join(printable(str(folder / name)) for name in made))


def labelled_solvers_of(files: Sequence[Path], chosen: str | None, labels: Labels) -> list[Solver]:
    solvers = solvers_of(files, chosen)
    labels.require_among(names_in(solvers))
    return labelled(solvers, labels)


def write_summary(files: Sequence[Path], options: argparse.Namespace, labels: Labels, kind: str) -> None:
    solvers = labelled_solvers_of(files, options.solvers, labels)
    if kind in FIGURE_FORMATS:
        raise BadInput(f"a summary is markdown or latex, not '{kind}'")
    if kind not in ("", "md", "markdown", "txt", "tex", "latex"):
        print(f"plot.py: {kind!r} is no format of a summary, so it is Markdown", file=sys.stderr)
    text = summary(solvers, chosen_columns(options.columns), labels, latex=kind in ("latex", "tex"))
    if options.output:
        options.output.write_text(text, encoding="utf-8")
    else:
        sys.stdout.write(text)


def save_figure(files: Sequence[Path], options: argparse.Namespace, labels: Labels, kind: str) -> None:
    path = options.output or Path(f"{options.what}.{kind}")
    if options.columns is not None:
        raise BadInput("--columns is for the summary")
    if options.what in BENCHMARK_FIGURES:
        solvers = labelled_solvers_of(files, options.solvers, labels)
        save(BENCHMARK_FIGURES[options.what], that_ran(solvers), path, kind)
    elif options.solvers:
        raise BadInput("--solvers is for the CSV of `taquin bench`")
    else:
        counts = COUNT_FIGURES[options.what](read_rows(files))
        labels.require_among(names_in([], [counts]))
        save_counts(counts, labels, path, kind)


def run(options: argparse.Namespace, scratch: Path) -> None:
    files = [rereadable(path, scratch) for path in options.files]
    output: Path | None = options.output
    if output and output.exists() and any(output.samefile(path) for path in options.files):
        raise BadInput(f"--output would write over {output}")
    kind = options.format or (output.suffix[1:].lower() if output else "")
    labels = Labels(options.label)
    if options.what == "summary":
        write_summary(files, options, labels, kind)
    elif options.what == "all":
        save_all(files, options, labels)
    else:
        save_figure(files, options, labels, kind or "png")


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter, allow_abbrev=False
    )
    parser.add_argument("what", choices=[*COUNT_FIGURES, *BENCHMARK_FIGURES, "summary", "all"])
    parser.add_argument("files", nargs="+", type=Path, metavar="CSV")
    parser.add_argument("-o", "--output", type=Path, help="a file, or for 'all' a folder")
    parser.add_argument(
        "--format",
        choices=[*FIGURE_FORMATS, "markdown", "latex"],
        help="default: by the output's extension, else png or markdown",
    )
    parser.add_argument("--solvers", help="only these values of bench's column 'solver', in this order")
    parser.add_argument("--columns", help=f"of the summary, in this order: all, or of {', '.join(COLUMNS)}")
    parser.add_argument(
        "--label",
        nargs=2,
        action="append",
        default=[],
        metavar=("NAME", "TEXT"),
        help="show TEXT for this solver, curve or column; may be repeated",
    )
    try:
        with tempfile.TemporaryDirectory() as scratch:
            run(parser.parse_args(), Path(scratch))
    except (BadInput, csv.Error, OSError) as error:
        print(f"plot.py: {printable(str(error))}", file=sys.stderr)
        return 4 if isinstance(error, OSError) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
