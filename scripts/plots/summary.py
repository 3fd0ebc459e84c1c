"""A benchmark's summary, as a Markdown or LaTeX table."""

import statistics
from collections.abc import Sequence

from .gaps import partial_solvers
from .results import Row, board_of, by_contender, results_of, solved_by_all

LATEX_ESCAPES = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    **{c: "\\" + c for c in "&%$#_{}"},
}


def summary(rows: Sequence[Row], not_run: Sequence[str], latex: bool) -> str:
    results = results_of(rows)
    partial = partial_solvers(rows)
    common = solved_by_all(results.values())
    table = [["solver", "solved", "length", "expanded", "generated", "seconds"]]
    for (solver, its), shared, runs in zip(results.items(), common, by_contender(rows).values()):
        means = [
            format(statistics.fmean(getattr(result, column) for result in shared), style) if shared else "-"
            for column, style in zip(table[0][2:], (".2f", ",.0f", ",.0f", ".6f"))
        ]
        solved = f"{sum(map(bool, its.values()))}/{len(set(map(board_of, runs)))}"
        # In the cell, since LaTeX does not show the note.
        solved += f" (partial: {partial[solver]})" if solver in partial else ""
        table.append([solver, solved, *means])
    table += [[solver, "not run", "-", "-", "-", "-"] for solver in not_run]
    note = f"Means are over the boards that all solved: {len(common[0])}."
    if partial or not_run:
        note += " PARTIAL: runs that were not made are left out."
    if wrong := sum(row.get("wrong_length") == "true" for row in rows):
        note += f" Runs with a WRONG LENGTH: {wrong}."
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
    escapes = str.maketrans({c: "\\" + c for c in "\\|*_`<[$"})
    head, *body = ("| " + " | ".join(cell.translate(escapes) for cell in row) + " |" for row in table)
    return "\n".join([head, "|---" + "|--:" * 5 + "|", *body, "", note, ""])
