"""Shortening the moves of an argument or a file."""

from harness import ProgramTest

BOARD = "1 2 3/4 5 6/0 7 8"


class Shorten(ProgramTest):
    def test_the_goal_is_where_the_moves_lead(self):
        (row,) = self.rows("shorten", BOARD, "URDL" * 3 + "RR")
        self.assertEqual((row["moves"], row["given_length"], row["goal"]), ("RR", "14", "last"))
        (row,) = self.rows("shorten", BOARD, "URDLURDL")
        self.assertEqual((row["moves"], row["optimal"], row["goal"]), ("RULD", "true", "1 2 3/7 4 6/0 5 8"))

    def test_moves_that_repeat_a_million_times(self):
        for turn in ("LR", "ULDR"):
            (row,) = self.rows("shorten", "1 2/3 0", "@" + self.write("moves", turn * 1_200_000 + "L"))
            self.assertEqual((row["moves"], row["optimal"]), ("L", "true"))

    def test_slow_a_constructive_solution_of_4x4_becomes_optimal(self):
        self.taquin("solve", "--suite", "4x4", "--ids", "1-3", "--algorithm", "constructive",
                    "--moves", "numbers", "--output", "long.csv")
        rows = self.rows("shorten", "--file", "long.csv", "--time-limit", 600)
        known = self.rows("solve", "--suite", "4x4", "--ids", "1-3", "--algorithm", "constructive")
        self.assertEqual([(row["length"], row["optimal"]) for row in rows],
                         [(row["known_length"], "true") for row in known])

    def test_a_board_with_no_moves_keeps_its_row(self):
        boards = "2 1 3/4 5 6/0 7 8\n1 2 3/4 5 6/7 8 0\n8 6 7/2 5 4/3 0 1\n"
        tried = self.taquin("solve", "--file", "-", "--format", "csv", "--algorithm", "ida", "--heuristic",
                            "manhattan", "--time-limit", 1e-9, stdin=boards, code=3).stdout
        rows = self.rows("shorten", "--file", "-", stdin=tried, code=1)
        self.assertEqual([(row["status"], row["length"], row["given_length"]) for row in rows],
                         [("unsolvable", "", ""), ("solved", "0", "0"), ("solved", "31", "")])

    def test_records_and_refusals(self):
        record = '{"board": [1, 2, 3, 4, 5, 6, 0, 7, 8], "moves": ["right", "left", "right"]}'
        self.assertEqual(self.rows("shorten", "--file", "-", stdin=record)[0]["moves"], "R")
        self.refuses("has no moves", "shorten", "--file", "-", stdin=BOARD)
        self.refuses("board a: move 1", "shorten", "--file", "-", stdin=f"id,board,moves\na,{BOARD},L")
        self.refuses("a board and its moves", "shorten", BOARD)
