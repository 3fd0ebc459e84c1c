"""A benchmark's summary, as a Markdown or LaTeX table."""

from collections.abc import Sequence

from .benchmark import Solver, describe_gaps

LATEX_ESCAPES = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    **{c: "\\" + c for c in "&%$#_{}"},
}


def summary(solvers: Sequence[Solver], latex: bool) -> str:
    table = [["solver", "solved", "length", "expanded", "generated", "seconds"]]
    for solver in solvers:
        means = [
            format(getattr(solver.means, column), style) if solver.means else "-"
            for column, style in zip(table[0][2:], (".2f", ",.0f", ",.0f", ".6f"))
        ]
        solved = f"{len(solver.solved)}/{solver.tried}" if solver.runs else "not run"
        # In the cell, since LaTeX does not show the note.
        solved += f" (partial: {solver.partial})" if solver.partial else ""
        table.append([solver.name, solved, *means])
    note = f"Means are over the boards that all solved: {solvers[0].common_boards}."
    if describe_gaps(solvers):
        note += " PARTIAL: runs that were not made are left out."
    if wrong := sum(solver.wrong_lengths for solver in solvers):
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
