"""Kills searches at seeded moments, for the tests of one process and of many."""

import json
import random
import re
import time

# A board of 26 slides, by the exact table, and a search that takes over a second to prove it.
SLIDES = ("9 8 10 2/5 3 6 11/7 1 4 0", "--metric", "multi", "--heuristic", "manhattan")


def saved_depth(folder):
    try:
        return len(json.loads((folder / "checkpoint.json").read_text())["layers"]) - 1
    except FileNotFoundError:
        return 0


def is_writing(folder, depth):
    """Whether a part is there that the manifest does not yet name."""
    names = [re.match(r"depth(\d+)", path.name) for path in folder.glob("*.taquin-part")]
    return any(int(name[1]) > depth for name in names)


def kill_and_resume(test, command, kill, rounds, seed):
    """Kills the command again and again, by turns during a write and anywhere, and lets the last run end."""
    chance = random.Random(seed)
    folder = test.folder / "saved"
    command = (*command, "--checkpoint", "saved", "--checkpoint-every", 0, "--format", "csv")
    for turn in range(rounds):
        target = saved_depth(folder) + chance.randint(1, 3)
        process = test.start(*command)
        while (depth := saved_depth(folder)) < target or (turn % 2 == 0 and not is_writing(folder, depth)):
            test.assertIsNone(process.poll(), "the search ended before it could be killed")
            time.sleep(0.0005)  # or this loop would take a core from the search
        time.sleep(turn % 2 * chance.uniform(0, 0.01))
        kill(process, chance)
        process.communicate()
    result = test.taquin(*command)
    test.assertIn("resumed at depth", result.stderr)
    test.assertEqual([path.name for path in folder.iterdir()], ["checkpoint.lock"])
    return result.stdout


def kill_in_an_iteration(test, command, kill=lambda process: process.kill()):
    """Kills a solve once it has saved some subtrees as done and some as left. Returns its command."""
    command = (*command, "--checkpoint", "saved", "--checkpoint-every", 0)
    process = test.start(*command, "--threads", 1)
    left = at_first = 0
    while not 0 < left < at_first:
        test.assertIsNone(process.poll(), "the search ended before it could be killed")
        time.sleep(0.005)
        for manifest in (test.folder / "saved").glob("*/checkpoint.json"):
            left, at_first = json.loads(manifest.read_text())["layers"][6:8]
    kill(process)
    process.communicate()
    return command
