"""check, apply and scramble."""

import json

from harness import SHARED, ProgramTest, needs_shared, read_csv


class Check(ProgramTest):
    def test_explains_the_worked_example(self):
        text = self.taquin("check", "3 0 2/5 8 1/6 4 7", "--explain").stdout
        for words in ("solvable (3x3, goal last)", "inversions: 10", "even(inversions)", "2 rows, 1 column"):
            self.assertIn(words, text)

    def test_names_a_goal_that_an_unsolvable_board_reaches(self):
        self.assertIn("--goal first", self.taquin("check", "0 1/2 3", code=1).stdout)

    def test_tiles_on_a_line_keep_their_order(self):
        self.taquin("check", "2 3 1 0", "--shape", "1x4", code=1)
        self.taquin("check", "1 0 2 3", "--shape", "1x4")

    def test_ids_stay_text(self):
        self.write("a.txt", '=1+1 1 2/3 0\nb"c 2 1/3 0\n')
        rows = self.rows("check", "--file", "a.txt", code=1)
        self.assertEqual([row["id"] for row in rows], ["'=1+1", 'b"c'])
        rows = json.loads(self.taquin("check", "--file", "a.txt", "--format", "json", code=1).stdout)
        self.assertEqual(rows[0], {"id": "=1+1", "shape": "2x2", "goal": "last", "solvable": True,
                                   "board": "1 2/3 0"})

    def test_rows_before_a_bad_line_are_kept(self):
        result = self.taquin("check", "--file", "-", "--format", "json", stdin="1 2/3 0\n1 2/3 3\n", code=2)
        self.assertEqual(len(json.loads(result.stdout)), 1)
        self.assertIn("standard input:2", result.stderr)

    def test_names_the_fault_of_a_board_between_id_and_length(self):
        for line in ("a 1 2 3 4 5 6 7 8 8 31", "1 1 2 3/4 5 6/8 8 0 31"):
            self.refuses("tile 8 appears twice", "check", "--file", "-", stdin=line)

    def test_selects_ids(self):
        boards = self.taquin("scramble", "3x3", "--count", 9).stdout
        rows = self.rows("check", "--file", "-", "--ids", "2,5-6", stdin=boards)
        self.assertEqual([row["id"] for row in rows], ["2", "5", "6"])
        self.refuses("'12'", "check", "--file", "-", "--ids", "12", stdin=boards)

    @needs_shared
    def test_cases(self):
        for case in read_csv(SHARED / "cases/boards.csv"):
            with self.subTest(case["why"]):
                self.taquin("check", case["board"], "--shape", case["shape"], "--goal", case["goal"],
                            code=0 if case["length"].isdigit() else 1)


class Apply(ProgramTest):
    def test_every_notation(self):
        for notation, moves in (("blank", "r2"), ("tile", "LL"), ("numbers", "7 8")):
            text = self.taquin("apply", "1 2 3/4 5 6/0 7 8", moves, "--moves", notation).stdout
            self.assertEqual(text.splitlines()[0], "1 2 3/4 5 6/7 8 0")

    def test_moves_as_people_and_programs_write_them(self):
        for moves in ("down right", "['Down', 'Right']", '["D","R"]', "D, R.", "↓→", "v>", "down -> right",
                      "Down → Right", "DownRight", "[Move.DOWN, Move.RIGHT]", "1. down\n2. right", "1D1R",
                      "Step 1: move blank down\nStep 2: move blank right", "5U 8L", "5D,8R", "5↑ 8←",
                      "[(5, 'up'), (8, 'left')]", "tile 5 up, then tile 8 left", "south east"):
            with self.subTest(moves):
                self.assertEqual(self.rows("apply", "1 2 3/4 0 6/7 5 8", moves)[0]["length"], "2")
        for moves in ("[5, 8]", "5 → 8", "5-8", "U5 L8", "1) 5\n2) 8"):
            self.taquin("apply", "1 2 3/4 0 6/7 5 8", moves, "--moves", "numbers")

    def test_moves_in_doubt_are_refused(self):
        for moves, words in (("D' R'", "move 2"), ("5U 8R", "tile 8 cannot go with R"),
                             ("5 8", "--moves numbers"), ("down sideways", "'sideways'"),
                             ("tile down", "'tile down'"), ("D 2", "move 2")):
            self.refuses(words, "apply", "1 2 3/4 0 6/7 5 8", moves)
        self.refuses("tiles or counts", "apply", "0 2 1/3 4 5", "2R")

    def test_names_the_notation_that_reaches_the_goal(self):
        self.refuses("with --moves tile", "apply", "1 2 3/4 0 6/7 5 8", "UL", code=1)
        self.refuses("with --moves tile", "apply", "1 2/0 3", "left")
        self.refuses("with --moves blank", "apply", "1 2/0 3", "R", "--moves", "tile")
        self.assertEqual(self.taquin("apply", "1 2/0 3", "U", code=1).stderr, "")

    def test_missing_the_goal_and_leaving_the_board_differ(self):
        self.taquin("apply", "1 2/3 0", "U", code=1)
        self.refuses("move 2 (U)", "apply", "1 2/3 0", "UU")


class Scramble(ProgramTest):
    def test_a_pipe_keeps_shape_and_goal(self):
        for shape, goal in (("2x4", "first"), ("2x2x2", "last"), ("1x6", "last"), ("2x2", "2 1/0 3")):
            boards = self.taquin("scramble", shape, "--goal", goal, "--count", 20).stdout
            rows = self.rows("check", "--file", "-", stdin=boards)
            self.assertEqual([(row["shape"], row["goal"]) for row in rows], [(shape, goal)] * 20)

    def test_a_seed_gives_the_same_boards_everywhere(self):
        self.assertEqual(self.rows("scramble", "3x3", "--seed", 1)[0]["board"], "8 3 2/1 7 0/4 6 5")
