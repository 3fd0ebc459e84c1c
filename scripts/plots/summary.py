"""A benchmark's summary, as a Markdown or LaTeX table."""

import statistics
from collections.abc import Sequence

from .results import Row, results_of, solved_by_all

LATEX_ESCAPES = {
    "\\": r"\textbackslash{}",
    "~": r"\textasciitilde{}",
    "^": r"\textasciicircum{}",
    "<": r"\textless{}",
    ">": r"\textgreater{}",
    "|": r"\textbar{}",
    **{c: "\\" + c for c in "&%$#_{}"},
}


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
    escapes = str.maketrans({"\n": " ", **{c: "\\" + c for c in "\\|*_`<[$"}})
    head, *body = ("| " + " | ".join(cell.translate(escapes) for cell in row) + " |" for row in table)
    return "\n".join([head, "|---" + "|--:" * 5 + "|", *body, "", note, ""])
