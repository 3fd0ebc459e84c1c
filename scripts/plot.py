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

import argparse
import contextlib
import csv
import sys
from collections.abc import Sequence
from pathlib import Path

from plots.figures import FIGURE_FORMATS, FIGURES, save
from plots.gaps import describe_gaps, solvers_not_run
from plots.results import RUN_COLUMNS, BadInput, Row, printable, read_rows, require
from plots.summary import summary


def save_all(rows: Sequence[Row], not_run: Sequence[str], folder: Path, kind: str) -> None:
    """Everything that the rows allow."""
    if kind not in FIGURE_FORMATS:
        raise BadInput(f"figures are png, svg or pdf, not '{kind}'")
    folder.mkdir(parents=True, exist_ok=True)
    runs = [row for row in rows if "expanded" in row]
    own_rows = {
        "distances": [row for row in rows if "metric" in row],
        "histograms": [row for row in rows if "value" in row],
    }
    made = []
    for name, draw in FIGURES.items():
        with contextlib.suppress(BadInput):
            if its := own_rows.get(name, runs):
                save(draw, its, folder / f"{name}.{kind}", kind)
                made.append(f"{name}.{kind}")
    if not made:
        raise BadInput("no figure fits: give the CSV of one of bfs, pdb build --histogram and bench")
    if f"solved.{kind}" in made:
        for name in ("summary.md", "summary.tex"):
            (folder / name).write_text(summary(runs, not_run, name.endswith(".tex")), encoding="utf-8")
            made.append(name)
    print("\n".join(printable(str(folder / name)) for name in made))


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
    runs = [row for row in rows if row.keys() >= set(RUN_COLUMNS)]
    not_run = [] if options.solvers else solvers_not_run(runs)
    if gaps := describe_gaps(runs, not_run):
        print(f"plot.py: {gaps}", file=sys.stderr)
    output: Path | None = options.output
    if output and output.exists() and any(output.samefile(path) for path in options.files):
        raise BadInput(f"--output would write over {output}")
    kind = options.format or (output.suffix[1:].lower() if output else "")
    if options.what == "summary":
        if kind in FIGURE_FORMATS:
            raise BadInput(f"a summary is markdown or latex, not '{kind}'")
        if kind not in ("", "md", "markdown", "txt", "tex", "latex"):
            print(f"plot.py: {kind!r} is no format of a summary, so it is Markdown", file=sys.stderr)
        text = summary(rows, not_run, latex=kind in ("latex", "tex"))
        if output:
            output.write_text(text, encoding="utf-8")
        else:
            sys.stdout.write(text)
    elif options.what == "all":
        save_all(rows, not_run, output or Path("figures"), options.format or "png")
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
        print(f"plot.py: {printable(str(error))}", file=sys.stderr)
        return 4 if isinstance(error, OSError) else 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
