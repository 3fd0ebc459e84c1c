#!/usr/bin/python3
"""Times Taquin, and rewrites data/results/speed.csv and its table in docs/performance.md.

Run it through scripts/make-data.sh, on a machine that is doing nothing else.
"""

from __future__ import annotations

import csv
import os
import re
import shlex
import statistics
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
THREADS = (1, 2)


@dataclass(frozen=True)
class Job:
    command: str
    runs: int
    threads: tuple[int, ...] = THREADS
    on_ranks: bool = False  # each thread is an MPI rank
    has_peak: bool = True  # a benchmark restarts the system's count of it for each run


@dataclass(frozen=True)
class Run:
    seconds: float
    peak_bytes: int


JOBS_ON_PAGE = (
    Job("bfs 3x4", 11),
    Job("bfs 2x7", 3),
    Job("bfs 2x7", 3, (2,), on_ranks=True),
    Job("verify 2x7 --method exhaustive", 1, (2,)),
    Job("verify 3x4 --hypothesis 'even(inversions)'", 3),
    Job("pdb build 5x5 --goal first --tiles 1,2,5,6,7,12 --force", 3),
    Job("solve --suite 4x4 --heuristic pdb", 5),
    Job("solve --suite 5x5-easy --heuristic pdb --optimal", 3),
    Job("solve --file 100x100.txt --algorithm constructive", 3, (1,)),
    Job("check --file million.txt", 3, (1,)),
)
JOBS = (
    *JOBS_ON_PAGE,
    Job("bfs 2x6", 11),
    Job("bfs 2x2x3", 11),
    Job("bfs 3x4", 5, (2,), on_ranks=True),
    Job("bfs 5x5 --max-depth 22", 3),
    Job("verify 3x4 --hypothesis 'even(inversions + swaps + manhattan + misplaced)'", 1, (2,)),
    Job("pdb build 4x4 --goal first --tiles 8-15 --force", 3),
    Job("pdb build 5x5 --goal first --tiles 1,2,5,6,7,11,12 --force", 1, (2,)),
    Job("solve --suite 3x3x3 --heuristic pdb --optimal", 3),
    Job("solve --file 20x20x20.txt --algorithm constructive", 3, (1,)),
    Job("study", 1, (2,), has_peak=False),
)
SET_UP = (
    "scramble 4x4 --count 1000000 --seed 1 --output million.txt",
    "scramble 100x100 --seed 1 --output 100x100.txt",
    "scramble 20x20x20 --seed 1 --output 20x20x20.txt",
    "pdb build 4x4",
    "pdb build 5x5",
    "pdb build 3x3x3",
)


def run_once(command: str, threads: int, folder: str, on_ranks: bool = False) -> Run:
    """GNU time gives the peak, since a child of this script would start with Python's own memory."""
    program = ROOT / "build/bin/taquin"
    mpirun = ["mpirun", "--allow-run-as-root", "-n", str(threads), f"{program}-cluster"]
    words = [*(mpirun if on_ranks else [str(program)]), *shlex.split(command), "--quiet"]
    words += ["--threads", "1" if on_ranks else str(threads)]
    start = time.perf_counter()
    result = subprocess.run(
        ["/usr/bin/time", "-f", "%M", *words],
        cwd=folder,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.PIPE,
        text=True,
        env={**os.environ, "TAQUIN_CACHE": "cache"},
    )
    seconds = time.perf_counter() - start
    if result.returncode > 1:
        sys.exit(f"taquin {command} failed:\n{result.stderr}")
    return Run(seconds, 1024 * int(result.stderr.split()[-1]))


def measure(job: Job, folder: str) -> dict[int, Run]:
    """Thread counts take turns, so that a slow spell of the machine falls on each alike."""
    print(f"taquin {job.command}", file=sys.stderr)
    rounds = [
        {threads: run_once(job.command, threads, folder, job.on_ranks) for threads in job.threads}
        for _ in range(job.runs)
    ]
    return {
        threads: Run(
            statistics.median(runs[threads].seconds for runs in rounds),
            max(runs[threads].peak_bytes for runs in rounds),
        )
        for threads in job.threads
    }


def table_row(job: Job, medians: dict[int, Run]) -> str:
    times = [f"{medians[threads].seconds:.3g} s" if threads in medians else "" for threads in THREADS]
    gain = f"{medians[1].seconds / medians[2].seconds:.2f}" if len(medians) == 2 else ""
    peak = max(run.peak_bytes for run in medians.values())
    memory = f"{peak / 1e9:.3g} GB" if peak >= 1e9 else f"{peak / 1e6:.0f} MB"
    return (
        "| "
        + " | ".join(
            [
                f"`{job.command}`" + ", on two MPI ranks" * job.on_ranks,
                *times,
                gain,
                memory * job.has_peak,
                str(job.runs),
            ]
        )
        + " |\n"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as folder:
        for command in SET_UP:
            run_once(command, max(THREADS), folder)
        results = {job: measure(job, folder) for job in JOBS}
    with (ROOT / "data/results/speed.csv").open("w", newline="") as file:
        writer = csv.writer(file, lineterminator="\n")
        writer.writerow(("command", "threads", "on_ranks", "runs", "seconds", "peak_memory"))
        writer.writerows(
            (
                job.command,
                threads,
                str(job.on_ranks).lower(),
                job.runs,
                f"{run.seconds:.4f}",
                run.peak_bytes if job.has_peak else "",
            )
            for job, medians in results.items()
            for threads, run in medians.items()
        )
    heading = "| `taquin` | 1 thread | 2 threads | gain | peak memory | runs |\n|---|--:|--:|--:|--:|--:|\n"
    table = heading + "".join(table_row(job, results[job]) for job in JOBS_ON_PAGE)
    page = ROOT / "docs/performance.md"
    text, found = re.subn(
        re.escape(heading) + r"(\|.*\n)*", lambda _: table, page.read_text(encoding="utf-8")
    )
    if found != 1:
        sys.exit(f"{page} has no table to rewrite")
    page.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
