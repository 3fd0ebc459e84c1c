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

    def test_a_board_that_was_not_solved_is_left_out(self):
        boards = f"2 1 3/4 5 6/0 7 8\n1 2 3/4 5 6/7 8 0\n{BOARD}\n"
        solved = self.taquin("solve", "--file", "-", "--format", "csv", stdin=boards, code=1).stdout
        self.assertEqual([row["id"] for row in self.rows("shorten", "--file", "-", stdin=solved)], ["2", "3"])

    def test_records_and_refusals(self):
        record = '{"board": [1, 2, 3, 4, 5, 6, 0, 7, 8], "moves": ["right", "left", "right"]}'
        self.assertEqual(self.rows("shorten", "--file", "-", stdin=record)[0]["moves"], "R")
        self.refuses("has no moves", "shorten", "--file", "-", stdin=BOARD)
        self.refuses("board a: move 1", "shorten", "--file", "-", stdin=f"id,board,moves\na,{BOARD},L")
        self.refuses("a board and its moves", "shorten", BOARD)
