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
import contextlib
import csv
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from plots.benchmark import Solver, describe_gaps, read_benchmark
from plots.figures import BENCHMARK_FIGURES, COUNT_FIGURES, FIGURE_FORMATS, save
from plots.results import BadInput, is_benchmark, printable, read_rows
from plots.summary import summary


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


def save_all(files: Sequence[Path], chosen: str | None, folder: Path, kind: str) -> None:
    """Everything that the files allow."""
    if kind not in FIGURE_FORMATS:
        raise BadInput(f"figures are png, svg or pdf, not '{kind}'")
    benchmarks = list(filter(is_benchmark, files))
    others = [path for path in files if path not in benchmarks]
    solvers = solvers_of(benchmarks, chosen) if benchmarks else []
    rows = read_rows(others) if others else []
    folder.mkdir(parents=True, exist_ok=True)
    made = []
    for name, column in (("distances", "metric"), ("histograms", "value")):
        with contextlib.suppress(BadInput):
            if its := [row for row in rows if column in row]:
                save(COUNT_FIGURES[name], its, folder / f"{name}.{kind}", kind)
                made.append(f"{name}.{kind}")
    if solvers:
        for name, draw in BENCHMARK_FIGURES.items():
            with contextlib.suppress(BadInput):
                save(draw, that_ran(solvers), folder / f"{name}.{kind}", kind)
                made.append(f"{name}.{kind}")
        for name in ("summary.md", "summary.tex"):
            (folder / name).write_text(summary(solvers, name.endswith(".tex")), encoding="utf-8")
            made.append(name)
    if not made:
        raise BadInput("no figure fits: give the CSV of one of bfs, pdb build --histogram and bench")
    print("\n".join(printable(str(folder / name)) for name in made))


def write_summary(solvers: Sequence[Solver], output: Path | None, kind: str) -> None:
    if kind in FIGURE_FORMATS:
        raise BadInput(f"a summary is markdown or latex, not '{kind}'")
    if kind not in ("", "md", "markdown", "txt", "tex", "latex"):
        print(f"plot.py: {kind!r} is no format of a summary, so it is Markdown", file=sys.stderr)
    text = summary(solvers, latex=kind in ("latex", "tex"))
    if output:
        output.write_text(text, encoding="utf-8")
    else:
        sys.stdout.write(text)


def run(options: argparse.Namespace, scratch: Path) -> None:
    files = [rereadable(path, scratch) for path in options.files]
    output: Path | None = options.output
    if output and output.exists() and any(output.samefile(path) for path in options.files):
        raise BadInput(f"--output would write over {output}")
    kind = options.format or (output.suffix[1:].lower() if output else "")
    if options.what == "summary":
        write_summary(solvers_of(files, options.solvers), output, kind)
    elif options.what == "all":
        save_all(files, options.solvers, output or Path("figures"), options.format or "png")
    else:
        kind = kind or "png"
        path = output or Path(f"{options.what}.{kind}")
        if options.what in BENCHMARK_FIGURES:
            save(BENCHMARK_FIGURES[options.what], that_ran(solvers_of(files, options.solvers)), path, kind)
        elif options.solvers:
            raise BadInput("--solvers is for the CSV of `taquin bench`")
        else:
            save(COUNT_FIGURES[options.what], read_rows(files), path, kind)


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
    try:
        with tempfile.TemporaryDirectory() as scratch:
            run(parser.parse_args(), Path(scratch))
    except (BadInput, csv.Error, OSError) as error:
        print(f"plot.py: {printable(str(error))}", file=sys.stderr)
        return 4 if isinstance(error, OSError) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
