"""Goals with free cells, alike tiles and letters, in every command that takes them."""

import json
import shutil

from harness import ROOT, SHARED, ProgramTest, needs_shared

ALIKE = ("2 2 0/3 1 1/2 1 3", "1 1 1/2 2 2/3 3 0", 14)
LETTERS = ("RATE/YOUR/MIND/PLA_", "RATE/YOUR/MIND/PAL_", 26)
STARS = ("0 4 6/2 3 8/7 1 5", "1 2 3/* * */* * *", 12)
LOAD = ("0 * */* * */* * 1", "1 * */* * */* * *", 13)


def grid(board, gap=" "):
    return "".join(gap.join(row.split() if " " in row else row) + "\n" for row in board.split("/"))


def nested(board):
    rows = grid(board).splitlines()
    return [[int(face) if face.isdigit() else face for face in row.split()] for row in rows]


class Sets(ProgramTest):
    def test_every_form_of_a_file_gives_the_same_board_and_goal(self):
        for board, goal, length in (ALIKE, LETTERS, STARS, LOAD):
            for text, options in (
                (f"start:\n{grid(board)}goal:\n{grid(goal)}", ()),
                (f"Goal\n{grid(goal, ', ')}\nStart\n{grid(board, ', ')}".replace("\n", "\r\n"), ()),
                (f"{grid(board)}\ngoal:\n{grid(goal)}", ()),
                (f"start: {board}\ngoal: {goal}\n", ()),
                (f"# goal: {goal}\n7 {board} {length}\n", ()),
                (f"# goal: {goal}\n{grid(board, '')}", ()),
                (f"{grid(board)}\n{grid(goal)}", ("--pairs",)),
                (f"{board}\n{goal}\n", ("--pairs",)),
                (grid(board), ("--goal", goal)),
                (grid(board), ("--goal", "@" + self.write("goal.txt", grid(goal)))),
                (f"board,goal\n{board},{goal}\n", ()),
                (json.dumps({"board": nested(board), "goal": nested(goal)}), ()),
                (json.dumps([{"start": grid(board), "target": grid(goal)}], indent=1), ()),
            ):
                with self.subTest(text=text):
                    (row,) = self.rows("solve", "--file", self.write("boards.txt", text), *options)
                    self.assertEqual((row["board"], row["goal"], row["length"], row["optimal"]),
                                     (board, goal, str(length), "true"))

    @needs_shared
    def test_files_that_people_wrote(self):
        folder = SHARED / "cases/third"
        for name, length in (("identical-tiles", "14"), ("letter-tiles", "26"), ("partial-goal", "12")):
            self.assertEqual(self.rows("solve", "--file", folder / f"{name}.txt")[0]["length"], length)
        self.refuses("written _", "solve", "--pairs", "--file", folder / "letters-2x2.txt")
        text = (folder / "letters-2x2.txt").read_text().replace("X", "_")
        self.assertEqual(self.rows("solve", "--pairs", "--file", "-", stdin=text)[0]["length"], "5")

    def test_what_read_before_keeps_its_meaning(self):
        self.assertEqual(self.rows("check", "1 2/3 *", "--goal", "1 2/3 *")[0]["goal"], "1 2/3 0")
        (row,) = self.rows("solve", "1234/5678/9ABC/DE0F", "--goal", "1234/5678/9abc/def0")
        self.assertEqual(row["moves"], "R")
        text = "Examples.\n*****\nmy_boards\n1 2 3 /* a row */\n4 5 6\n7 8 0\n* * *\n"
        self.assertEqual([row["board"] for row in self.rows("check", "--file", "-", stdin=text)],
                         ["1 2 3/4 5 6/7 8 0"])

    def test_no_board_of_letters_passes_for_a_title(self):
        board, goal, _ = LETTERS
        text = f"Word puzzles\np1 {board}\nsecond: {board}\n{board.replace('/', '')}\n"
        self.assertEqual([row["id"] for row in self.rows("check", "--file", "-", "--goal", goal, stdin=text)],
                         ["p1", "second", "3"])
        for faulty in ("RATE/YOUR/MIN/PLA_", "RATE/YOUR/MIND/PLA", "RATEYOURMINDPL_", "RATE/Y0UR/M1ND/PLA_",
                       "RATE\nYOU\nMIND\nPLA_", "p2 RATEYOURMINDPLA_"):
            for text in (f"{faulty}\n{board}\n", f"{board}\n{faulty}\n"):
                self.refuses(":", "check", "--file", "-", stdin=f"# goal: {goal}\n{text}")

    def test_output_reads_back(self):
        for goal in ("tiles:1-3,5", "1 1 1/2 2 2/3 3 0", "AB*/*X*/**_", "1 1 */* 2 */* * *"):
            text = self.taquin("bfs", "3x3", "--goal", goal, "--antipodes", "-", "--output", "n.csv").stdout
            (layer, *_) = reversed((self.folder / "n.csv").read_text().splitlines())
            rows = self.rows("solve", "--file", "-", stdin=text)
            self.assertEqual(layer.split(",")[3:5], [rows[0]["length"], str(len(rows))])
            for form in ("text", "csv", "json"):
                text = self.taquin("scramble", "3x3", "--goal", goal, "--distance", "0-9", "--count", 10,
                                   "--format", form).stdout
                labels = self.rows("label", "--file", "-", stdin=text)
                self.assertEqual([(row["goal"], int(row["distance"])) for row in labels],
                                 [(goal, distance) for distance in range(10)])

    def test_every_stated_goal_is_obeyed(self):
        for shape, goal in (("theta0", "* 1 * * * 2 *"), ("theta0", "A A B B C C _"),
                            ("1x6:torus", "* * 2 1 * *"), ("3x3:walls=1", "A = X/A B X/A A _"),
                            ("2x4", "goal/end_"), ("2x4", "size/row_"), ("1x4", "end_"),
                            ("1x5:torus", "goal_"), ("1x7", "target_")):
            with self.subTest(goal=goal):
                text = self.taquin("scramble", shape, "--goal", goal, "--distance", 3, "--count", 30,
                                   "--seed", 1).stdout
                labels = self.rows("label", "--file", "-", stdin=text)
                self.assertEqual([row["distance"] for row in labels], ["3"] * 30)
        for text in ("# goal: RATE YOUR MIND PAL_\nRATE/YOUR/MIND/PA_L\n",
                     "# goal: A = X/A B X/A A _\nA = X/A B X/A _ A\n",
                     "# goal: A = X/A B X/A A _\nA = X\nA B X\nA _ A\n",
                     "# goal: goal/end_\ngoal/en_d\n",
                     "# goal: goal/end_\ngoal\nen_d\n",
                     "# goal: solve these in 3/4 of the time\n1 2/0 3\n"):
            self.assertEqual(self.rows("solve", "--file", "-", stdin=text)[0]["length"], "1")
        for mistyped in ("* 1 */* * */* *", "Tiles 1-3", "ABC/D_E (harder)", "ABC DEF", "frist (harder)",
                         "now use ABC/D_E instead", "tiels 1-3", "abc def", "the tiles in reverse order"):
            self.refuses("goal", "solve", "--file", "-", stdin=f"# goal: {mistyped}\n1 2 3/4 5 6/7 0 8\n")
        self.refuses("goal", "solve", "--file", "-", stdin="# target: tiles 1-3\n1 2 3/4 5 6/7 0 8\n")

    def test_titles_and_legends_are_no_rows(self):
        grid, letters = "1 2 3\n4 5 6\n7 0 8\n", "RATE\nYOUR\nMIND\nPA_L\n"
        titles = ("Initial state (0 = blank):", "8-puzzle (0 = blank)", "Start (_ = blank):",
                  "Start (blank = 0):",
                  "# Goal: find the shortest solution, 0 is the blank", "# Goal: compare A* and IDA*",
                  "# Goal: to find the shortest path", "# goal: last.", "# goal: blank last\n# goal: last",
                  "Start ('0' = space):", "Board [0 = blank]", "# Goal: solve in as few moves as possible",
                  "# Goal: check solvability", "# Goal: find the optimal solution using A*")
        for text, *options in (*((f"{title}\n{grid}",) for title in titles),
                               (f"Start:\n{grid}Goal state (0 is blank):\n1 2 3\n4 5 6\n7 8 0\n",),
                               (f"Start\n{letters}Goal\nRATE\nYOUR\nMIND\nPAL_\n",),
                               (f"Easy\n{letters}", "--goal", "RATE/YOUR/MIND/PAL_"),
                               (f"One\n{grid}Two\n{grid}", "--goal", "tiles:8")):
            with self.subTest(text=text):
                rows = self.rows("solve", "--file", "-", *options, stdin=text)
                self.assertEqual([row["length"] for row in rows], ["1"] * (1 + ("Two" in text)))

    def test_no_words_about_a_goal_are_passed_over(self):
        line, first = "1 2 3/4 5 6/7 0 8\n", "0 1 2\n3 4 5\n6 7 8\n"
        for text in (f"Start:\n{line}Goal: reach this board\n{first}",
                     f"Start:\n{line}# goal: find the shortest path to this board\n{first}",
                     f"Start:\n{line}Goal: solved state\n{first}",
                     f"Start:\n{line}Goal: reach in the fewest moves\n{first}",
                     f"# Goal: solve the top row only\n{line}",
                     f"# Objective: snail order\n{line}",
                     f"# Final state: blank first\n{line}",
                     f"# Goal: left column in the fewest moves\n{line}",
                     f"# goal: last\n{line}# goal: blank first\n{line}",
                     f"# goal: blank first\n{line}# goal: last\n{line}"):
            with self.subTest(text=text):
                self.refuses("these words about the goal", "check", "--file", "-", stdin=text)
        self.refuses("after this size", "check", "--file", "-", "--goal", "1 2 3 4/5 6 7 8/9 10 11 0",
                     stdin="size: 4x3\n1 2 3 4 5 6 7 8 9 10 0 11\n")

    def test_a_legend_must_name_the_blank_as_it_is_read(self):
        grid = "0 1 2\n3 4 5\n6 7 8\n"
        for legend in ("# {} = blank", "Start ({} = blank):", "# blank is {}", "# The blank tile is {}.",
                       "BLANK = {}", "{} represents the empty space", "# Note: {} is the blank",
                       "# the blank is represented by {}", "# blank: {}",
                       "# {} = blank, 0-7 = tiles", "# {} = blank (zero-based)", "# use {} for the blank",
                       "# tiles 0-7, where {} is the blank", "Here {} represents the blank.",
                       "# in this file the blank is {}",
                       "Legend: {} = blank, 1-8 = tiles", "Tiles 1-8, {} = blank",
                       "Start (blank = {}, tiles 1 to 8):", "# {} is used for the blank in this file"):
            with self.subTest(legend=legend):
                self.refuses(":1: this calls 8 the blank", "check", "--file", "-",
                             stdin=f"{legend.format(8)}\n{grid}")
                for blank in ("0", "9"):
                    text = f"{legend.format(blank)}\n1 2 3\n4 5 6\n7 {blank} 8\n"
                    self.assertEqual(self.rows("solve", "--file", "-", stdin=text)[0]["length"], "1")
        for words in ("blank row: 2", "the blank is at 8", "blank: 2, 1", "Case 2: blank first",
                      "row of the blank: 3", "optimality gap: 2", "cell 8 is the blank"):
            self.rows("check", "--file", "-", stdin=f"# {words}\n{grid}")
        for records in ("id,board\na,012345678", '{"board": "012345678"}'):
            self.refuses("taquin: standard input:1: this calls 8", "check", "--file", "-",
                         stdin=f"# 8 = blank\n{records}")

    def test_a_title_that_may_name_the_goal_of_a_start_is_in_doubt(self):
        start, other = "1 2 3\n4 5 6\n7 0 8\n", "1 2 3\n4 0 6\n7 5 8\n"
        for title in ("Correct answer:", "Here is the solution:", "Solution (1 move):", "Resulting state:"):
            self.refuses("could be a goal", "solve", "--file", "-",
                         stdin=f"Start:\n{start}\n{title}\n{other}")
            self.assertEqual(len(self.rows("solve", "--file", "-", stdin=f"{title}\n{other}")), 1)
        text = f"Start:\n{start}\nTest 2 (no solution):\n{other}"
        self.assertEqual(len(self.rows("solve", "--file", "-", stdin=text)), 2)
        self.refuses("could be a goal", "solve", "--file", "-", stdin=f"Result:\n{other}")

    def test_no_board_that_spells_a_title_is_lost(self):
        for text, options, count in (("goal_\ngoa_l\ngo_al\n", ("--goal", "g***_", "--shape", "1x5"), 3),
                                     ("en_d\nend_\n_end\ne_nd\n", ("--pairs", "--shape", "1x4"), 2),
                                     ("# goal: g***/****\ngoal\nen_d\n", (), 1),
                                     ("Goal:\ngoal\nend_\nStart:\ngoal\nen_d\n", (), 1),
                                     ("Input\nGoal\n1 2 3 4\n5 6 7 0\n\n1 2 3 4\n5 6 0 7\n", (), 1),
                                     ("Start:\nen_d\nGoal:\nend_\n", ("--shape", "1x4"), 1)):
            self.assertEqual(len(self.rows("label", "--file", "-", *options, stdin=text)), count)

    def test_the_shape_that_a_file_names_outweighs_that_of_a_goal(self):
        for shape, goal in (("1x9", "ABCDEFGH_"), ("1x4", "1 2 3 0"), ("3x3:torus", "1 2 3/4 5 6/7 8 0")):
            text = self.taquin("scramble", shape, "--goal", goal, "--distance", 2).stdout
            (row,) = self.rows("label", "--file", "-", "--goal", goal, stdin=text)
            self.assertEqual((row["shape"], row["distance"]), (shape, "2"))
        for text, goal, shape in (('{"board": "ABCDEF_GH", "rows": 1, "columns": 9}', "ABCDEFGH_", "1x9"),
                                  ("size: 1x4\n1 2 0 3\n", "1 2 3 0", "1x4"),
                                  ("3 2\n1 2 3 4 0 5\n", "1 2 3/4 5 0", "2x3")):
            self.assertEqual(self.rows("check", "--file", "-", "--goal", goal, stdin=text)[0]["shape"], shape)

    def test_moves_among_stars_are_shortened(self):
        (row,) = self.rows("shorten", "1 */* 0", "ULRDU", "--goal", "tiles:1")
        self.assertEqual((row["moves"], row["goal"]), ("U", "1 0/* *"))

    def test_a_forecast_starts_from_a_short_solution(self):
        board, goal, _ = LETTERS
        result = self.taquin("forecast", board, "--goal", goal, "--heuristic", "manhattan")
        self.assertIn("ruling out solutions of up to", result.stdout)
        # A slow run also shows its progress, in lines that lack the prefix of notices.
        self.assertNotIn("taquin:", self.taquin("forecast", board, "--goal", goal).stderr)

    def test_answers_are_judged_by_the_goal(self):
        for board, goal, length in (ALIKE, LETTERS, STARS):
            given = (board, "--goal", goal)
            moves = self.rows("solve", *given)[0]["moves"]
            steps = self.taquin("apply", *given, moves, "--trace").stdout.splitlines()[:-1]
            for answer in (moves, "\n".join(steps)):
                (row,) = self.rows("judge", *given, answer)
                self.assertEqual((row["correct"], row["excess"], row["distance"]), ("true", "0", str(length)))
            self.assertEqual(self.rows("judge", *given, moves[:-1])[0]["remaining"], "1")
            self.taquin("apply", *given, moves[:-1], code=1)

    def test_alike_neighbours_are_told_apart_by_their_cells(self):
        given = ("1 0/2 1", "--goal", "1 1/2 0", "--moves", "numbers")
        self.assertEqual(self.rows("solve", *given)[0]["moves"], "1@3")
        self.taquin("apply", *given, "1@3")
        self.refuses("add the cell", "apply", *given, "1")

    def test_pictures_and_reasons_keep_the_letters(self):
        board, goal, _ = LETTERS
        self.assertEqual(self.taquin("draw", board, "--goal", goal).stdout.count(">A</text>"), 2)
        explained = self.taquin("check", board, "--goal", goal, "--explain").stdout
        self.assertIn("cannot tell the tiles A apart", explained)
        self.assertIn("A stands before", self.taquin("check", "BA/C_", "--goal", "BC/A_", "--explain",
                                                     code=1).stdout)
        self.assertIn("can only turn", self.taquin("check", "1 2 1/2 = 2/1 1 0", "--goal",
                                                   "1 1 1/1 = 2/2 2 0", "--explain", code=1).stdout)

    def test_bad_input_gets_its_cause(self):
        for words, board, goal in (
            ("the board has no S", "RATE/YOUR/MIND/PLA_", "RATE/YOUR/MIND/PAS_"),
            ("the goal names 1 twice, and the board has it once", "1 2 3/4 5 6/7 8 0", "1 1 */* * */* * *"),
            ("two blanks", "1 1 0/2 2 0", "1 1 2/2 2 0"),
            ("two blanks", "AB_/CD_", "ABC/DE_"),
            ("two blanks", "1 2 3/4 * 5/6 7 0", "tiles:1-3"),
            ("two blanks", "1 2 3/4 5 6/7 8 0", "1 0 */* 0 */* * *"),
            ("alike tiles need a goal", "1 1 2/2 3 0", "last"),
            ("needs a stated goal", "RATE/YOUR/MIND/PLA_", "last"),
            ("of tiles up to 8", "1 2 3/4 5 6/7 8 0", "tiles:1-9"),
        ):
            with self.subTest(board=board, goal=goal):
                self.refuses(words, "solve", board, "--goal", goal)
        self.refuses("at most 4,096 cells", "scramble", "100x100", "--goal", "tiles:1", code=3)
        self.refuses("one board", "pdb", "build", "3x3", "--goal", "tiles:1-3")

    def test_bench_and_verify(self):
        self.write("boards.txt", self.taquin("scramble", "3x3", "--goal", ALIKE[1], "--count", 5).stdout)
        rows = self.rows("bench", "--file", "boards.txt", "--algorithm", "ida,astar,bibfs")
        self.assertEqual(len({(row["id"], row["length"]) for row in rows}), 5)
        (row,) = self.rows("verify", "3x3:walls=4", "--goal", "1 1 1/1 = 2/2 2 0")
        self.assertEqual((row["verdict"], row["arrangements"], row["reachable"]), ("proved", "280", "56"))

    def test_a_frozen_table_of_whole_distances_opens(self):
        shutil.copytree(ROOT / "tests/data/tables-5", self.folder / "cache")
        self.assertEqual([row["status"] for row in self.rows("pdb", "verify")], ["ok"])
        (row,) = self.rows("label", "4 5 0/1 2 3")
        self.assertEqual((row["distance"], len(self.rows("pdb", "list"))), ("21", 1))

    def test_a_frozen_table_opens_and_serves_a_mirror_image(self):
        shutil.copytree(ROOT / "tests/data/tables-4", self.folder / "cache")
        self.assertEqual([row["status"] for row in self.rows("pdb", "verify")], ["ok"])
        (row,) = self.rows("solve", "1 0 2/3 4 5", "--goal", "* * 1/* * *", "--heuristic", "exact")
        self.assertEqual((row["length"], len(self.rows("pdb", "list"))), ("6", 1))
