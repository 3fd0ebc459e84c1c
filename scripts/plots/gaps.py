"""What a stopped benchmark lacks. Each row's column `settings` holds the whole plan."""

import re
from collections.abc import Sequence

from .results import Row, board_of, by_contender, settings_of


def plans_of(runs: Sequence[Row]) -> list[dict[str, str]]:
    return [settings_of(run) for run in {run.get("settings"): run for run in runs}.values()]


def planned_runs(runs: Sequence[Row]) -> int:
    """For one solver, or 0 if the rows do not say."""
    sizes = (
        re.match(r"([0-9]{1,9}) ([0-9]{1,9}) ", f"{plan.get('repeats')} {plan.get('boards')}")
        for plan in plans_of(runs)
    )
    return sum(int(size[1]) * int(size[2]) for size in sizes if size)


def partial_solvers(rows: Sequence[Row]) -> dict[str, str]:
    """How far each solver got, of those that did not get to the end."""
    boards = len(set(map(board_of, rows)))
    partial = {}
    for solver, runs in by_contender(rows).items():
        # A file that is given twice makes no more runs.
        made = len({(run.get("settings"), run.get("run", place)) for place, run in enumerate(runs)})
        if made < (planned := planned_runs(runs)):
            partial[solver] = f"{made} of {planned} runs"
        elif (tried := len(set(map(board_of, runs)))) < boards:
            partial[solver] = f"{tried} of {boards} boards"
    return partial


def solvers_not_run(rows: Sequence[Row]) -> list[str]:
    ran = sorted({row["solver"] for row in rows if "solver" in row}, key=len, reverse=True)
    absent = []
    for plan in plans_of(rows):
        names = f" {plan.get('solvers', '')} "
        for name in ran:
            names = names.replace(f" {name} ", " ")
        # A partition's file name may hold spaces, but an algorithm's name has no dot or capital.
        absent += re.split(r" (?=[a-z-]+(?:/| |$))", names.strip()) if names.strip() else []
    return list(dict.fromkeys(absent))


def describe_gaps(rows: Sequence[Row], not_run: Sequence[str]) -> str:
    """Empty if there are none."""
    gaps = [f"{solver} has {extent}" for solver, extent in partial_solvers(rows).items()]
    gaps += [f"{solver} was not run" for solver in not_run]
    return f"PARTIAL: {'; '.join(gaps)}." if gaps else ""
