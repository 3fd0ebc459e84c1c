"""A benchmark's summary, as a Markdown or LaTeX table."""

from collections.abc import Sequence

from .benchmark import Solver, describe_gaps
from .labels import Labels
from .results import BadInput

LATEX_ESCAPES = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    **{c: "\\" + c for c in "&%$#_{}"},
}
MARKDOWN_ESCAPES = str.maketrans({c: "\\" + c for c in "\\|*_`<[$&~"})

# The engine's columns, and how their numbers are written.
STYLES = {
    "length": ".2f",
    "expanded": ",.0f",
    "generated": ",.0f",
    "seconds": ".6f",
    "first_estimate": ".2f",
    "expanded_per_second": ",.0f",
    "generated_per_second": ",.0f",
    "table_bytes": ",d",
    "cost": ".2f",
}
COLUMNS = ("solver", "solved", *STYLES)
DEFAULT_COLUMNS = ("solver", "solved", "length", "expanded", "generated", "seconds")


def chosen_columns(text: str | None) -> Sequence[str]:
    if text is None:
        return DEFAULT_COLUMNS
    columns = COLUMNS if text == "all" else [column.strip() for column in text.split(",")]
    for column in columns:
        if column not in COLUMNS:
            raise BadInput(f"'{column}' is no column: use all, or some of {', '.join(COLUMNS)}")
    return columns if "solver" in columns else ["solver", *columns]


def cell(solver: Solver, column: str) -> str:
    if column == "solver":
        return solver.name
    if column == "solved":
        return f"{len(solver.solved)}/{solver.tried}" if solver.runs else "not run"
    value = solver.table_bytes if column == "table_bytes" else solver.means and getattr(solver.means, column)
    return "-" if value is None else format(value, STYLES[column])


def row_of(solver: Solver, columns: Sequence[str]) -> list[str]:
    row = [cell(solver, column) for column in columns]
    if solver.partial:
        # In a cell, since LaTeX does not show the note.
        row[columns.index("solved" if "solved" in columns else "solver")] += f" (partial: {solver.partial})"
    return row


def note_on(solvers: Sequence[Solver]) -> str:
    note = f"Means are over the boards that all solved: {solvers[0].common_boards}."
    if describe_gaps(solvers):
        note += " PARTIAL: runs that were not made are left out."
    if wrong := sum(solver.wrong_lengths for solver in solvers):
        note += f" Runs with a WRONG LENGTH: {wrong}."
    return note


def latex_row(row: Sequence[str]) -> str:
    line = " & ".join("".join(LATEX_ESCAPES.get(c, c) for c in text) for text in row)
    # The break that ends the row above would take these for its options.
    return ("{}" if line.lstrip().startswith(("[", "*")) else "") + line + r" \\"


def markdown_row(row: Sequence[str]) -> str:
    return "| " + " | ".join(text.translate(MARKDOWN_ESCAPES) for text in row) + " |"


def summary(solvers: Sequence[Solver], columns: Sequence[str], labels: Labels, latex: bool) -> str:
    headings = [labels.texts.get(column, column.replace("_", " ")) for column in columns]
    table = [headings, *(row_of(solver, columns) for solver in solvers)]
    sides = "".join("l" if column == "solver" else "r" for column in columns)
    if latex:
        head, *body = map(latex_row, table)
        lines = [r"\hline", head, r"\hline", *body, r"\hline"]
        lines = [f"% {note_on(solvers)}", rf"\begin{{tabular}}{{{sides}}}", *lines, r"\end{tabular}"]
    else:
        head, *body = map(markdown_row, table)
        rule = "".join("|---" if side == "l" else "|--:" for side in sides) + "|"
        lines = [head, rule, *body, "", note_on(solvers)]
    return "\n".join([*lines, ""])
