"""What `judge` takes for an answer: numbers, lists and series of boards."""

import enum

import numpy as np
import pytest

import taquin


def test_a_number_that_is_no_move_is_illegal_and_never_a_tile():
    board = "1 2 3/4 0 5/7 8 6"
    for moves, first in (([5, 3, 6, 1], 1), ([3, 1, -100], 3), ([3, 13], 2), ([3, 10**30], 2)):
        score = taquin.judge(board, moves)
        assert (score.correct, score.first_illegal, score.length) == (False, first, len(moves))
        for call in (taquin.apply, taquin.draw):
            with pytest.raises(taquin.InputError, match=f"move {first} is"):
                call(board, moves)
    assert taquin.judge(board, [np.array(3), np.array(1)]).correct
    assert taquin.judge(board, [2, 0], notation="tile").correct
    assert taquin.judge(board, [5, 6], notation="numbers").correct


@pytest.mark.parametrize("shape", ["2x2x2x2", "3x3:torus", "3x4:walls=5"])
def test_the_judge_reads_the_best_moves_on_any_shape(shape):
    start = board = taquin.Board(taquin.scramble(shape, 1, seed=3, walk=5)[0], shape)
    moves = []
    while not taquin.is_goal(board):
        moves.append(taquin.best_moves(board, heuristic="manhattan").argmax())
        board = taquin.step(board, moves[-1])
    assert taquin.judge(start, moves).excess == 0 and taquin.apply(start, moves) == board


def test_numbers_in_any_wrapping_are_moves_and_boards_stay_boards():
    goal = taquin.Board(np.r_[1:16, 0].reshape(2, 2, 2, 2), "2x2x2x2")
    board = taquin.step(goal, 3)  # which moves tile 15
    wrappings = (int, float, np.int8, lambda n: [[n]], lambda n: [np.array([n])], lambda n: np.array([[n]]))
    for wrap in wrappings:
        assert taquin.judge(board, wrap(3)).correct and taquin.apply(board, wrap(3)) == goal
        assert not taquin.judge(board, wrap(15)).legal
    near = "1 2 3/4 0 5/7 8 6"
    assert taquin.judge(near, np.array([[3, 1]])).correct
    assert taquin.judge(near, [3, 1, np.nan]).first_illegal == 3
    assert taquin.judge(near, [5, -6], notation="numbers").first_illegal == 2
    assert taquin.judge(near, [taquin.apply(near, "R"), taquin.apply(near, "RD")]).correct
    scores = taquin.judge(["1 2 3/4 5 6/7 0 8"] * 3, [3, np.nan, [[1, 2, 3, 4, 5, 6, 7, 8, 0]]])
    assert scores.correct.tolist() == [True, False, True]
    assert taquin.judge(near, [[5], [-6]], notation="numbers").answer == "5 -6"
    assert not taquin.judge(near, taquin.best_moves(near)).readable
    with pytest.raises(taquin.InputError, match="masked"):
        taquin.judge(near, [np.ma.array([3, 1], mask=[0, 1])])


def test_a_gap_in_a_data_frame_is_no_answer_or_an_illegal_move():
    pandas = pytest.importorskip("pandas")
    boards = ["1 2 3/4 5 6/7 0 8"] * 2
    for answers in (pandas.Series([3, None]), pandas.DataFrame({"a": ["R", np.nan]})):
        scores = taquin.judge(boards, answers)
        assert scores.correct.tolist() == scores.readable.tolist() == [True, False]
    assert taquin.judge(boards[0], pandas.Series([3, None], dtype="Int64")).first_illegal == 2


def test_an_enumeration_is_a_move_and_a_series_may_have_one_board():
    action = enum.IntEnum("Action", {"D": 1, "R": 3})
    assert taquin.judge("1 2 3/4 0 6/7 5 8", [action.D, action.R]).correct
    walled = taquin.Board([[1, 2, 3], [4, -1, 5], [6, 0, 7]])
    after = taquin.apply(walled, "R")
    for series in ([after], [np.array(after).tolist()], [taquin.solve(walled)]):
        assert taquin.judge(walled, series).correct
    alike = [[1, 1, 1], [2, 2, 2], [3, 3, 0]]
    assert taquin.judge("1 1 1/2 2 0/3 3 2", [alike], alike).correct
    assert taquin.judge("0 1/3 2", [[1, 3, 0, 2, 1, 3, 0, 2, 1, 3]]).correct
    assert taquin.judge("1 2 3/4 0 6/7 5 8", [[0, 3] + 7 * [-1]]).first_illegal == 3
    assert taquin.judge("0 1/3 2", [[3, 1, 2, 0, -1, -1]]).first_illegal == 5


def test_one_row_is_a_board_or_moves_whichever_does_better():
    alike = "1 1 1/2 2 2/3 3 0"
    assert taquin.judge("1 1 1/2 2 0/3 3 2", [[1, 1, 1, 2, 2, 2, 3, 3, 0]], alike).length == 1
    for board, row, goal, length in (("0 3/1 2", [1, 3, 0, 2], "first", 4),  # and a board one move on
                                     ("1 0/3 2", [1, 2, 3, 0], "last", 1)):  # and four legal moves
        score = taquin.judge(board, [row], goal)
        assert (score.correct, score.length) == (True, length)
    assert taquin.judge("0 1/3 2", [[3, 1, 2, 0]]).legal
    assert not taquin.judge("1 2/0 3", [1, 2, 3, 0]).legal
    assert "not one move" in taquin.judge("1 2 3/4 0 6/7 5 8", [[1, 2, 3, 4, 5, 6, 7, 8, 0]]).reason
    assert taquin.judge("1 2 3/4 0 6/7 5 8", np.array([[[1, 3]]])).correct


def test_a_series_may_have_large_boards_and_any_answer_vast_numbers():
    board = taquin.step(np.r_[1:1600, 0].reshape(40, 40), 0)
    assert taquin.judge(board, [board, taquin.step(board, 1)]).correct
    scores = taquin.judge(["1 2/0 3"] * 3, [[10**5000], [[10**5000, 2], [3, 0]], ["R", 10**5000]])
    assert not scores.legal.any()


def test_a_series_may_leave_out_its_walls_and_go_with_actions():
    walled, start = "3x3:walls=4", np.array([1, 2, 3, 4, 5, 0, 6, 7])
    near = taquin.step(start, 3, shape=walled)
    goal = taquin.step(near, 3, shape=walled)
    assert taquin.judge(start, [near, goal], shape=walled).correct
    assert taquin.judge(near, [goal], shape=walled).correct
    assert taquin.distances([1, 2, 3, 4, -1, 5, 6, 0, 7]) == 1
    for series in ([[1, 2, 3, 0]], [[[1, 2], [3, 0]]], [taquin.Board("1 2/3 0")]):
        assert taquin.judge("1 2/0 3", series, actions="UDLR").correct
    assert taquin.judge("1 2/0 3", [[1, 2, 0, 3], [1, 2, 3, 0]], actions="UDLR").correct
    assert taquin.distances([taquin.Board(near, walled), start]).tolist() == [1, 2]


def test_actions_that_look_like_a_board_are_actions():
    for board, answer, goal in (("_AB/BAA/BAA", "1 0 1 1 3 2 3 3 2", "BAB/BAA/A_A"),
                                ("0 1 2/2 = 1/2 1 1", "1 0 1 1 3 2 3 3", "2 1 2/2 = 1/1 1 0"),
                                ("3 1/2 0", "2/0/3/1", "last")):
        assert taquin.judge(board, answer, goal, actions="UDLR").correct
    assert taquin.judge("_AB/BAA/BAA", [[1, 0, 1, 1, 1, 2, 3, 3, 2]], "BAB/BAA/A_A").first_illegal == 5


def test_boards_that_look_like_actions_are_boards():
    for board, answer, goal in (("1 1 1/2 2 2/3 0 3", "1 1 1\n2 2 2\n3 3 0", "1 1 1/2 2 2/3 3 0"),
                                ("RRB/BBR/R_B", "R R B\nB B R\nR B _", "RRB/BBR/RB_"),
                                ("1 2 0 3", [taquin.Board("1 2 3 0", "1x4")], "last")):
        shape = "1x4" if goal == "last" else None
        assert taquin.judge(board, answer, goal, shape=shape, actions="UDLR").correct
    assert not taquin.judge("3 1/2 0", [taquin.Board("2 0/3 1")], actions="UDLR").legal
    with pytest.raises(taquin.InputError, match="only judge"):
        taquin.apply("3 1/2 0", [taquin.Board("2 0/3 1")], actions="UDLR")
    letters = np.asarray(taquin.Board("RB/R_"))
    assert taquin.judge("RB/_R", [letters], letters, actions="UDLR").correct
    assert taquin.judge("RB/_R", [taquin.Board("RB/_R"), letters], letters).correct
    assert "no boards of" in taquin.judge("RB/_R", [taquin.Board("RR/R_")], letters).reason


def test_a_marked_series_is_read_however_its_rows_are_spelt():
    for row in ([1, 2, 3, 0], ["1", "2", "3", "_"], "1 2 3 _"):
        assert taquin.judge("1 2/0 3", ["Answer:", row]).correct
        assert taquin.judge("1 2/0 3", ["<answer>", row, "</answer>"]).correct
        for answer in ([row, "Answer: R"], [[row, "Answer: R"]], [["Answer:", row]], [["Answer:"], row]):
            assert taquin.judge("1 2/0 3", answer).correct
        assert taquin.judge("1 2/0 3", ["OUT", row, "END"], extract="(?s)OUT(.*)END").correct
        assert not taquin.judge("1 2/0 3", ["Answer:", row], extract="OUT(.*)").readable


def test_moves_of_one_letter_may_follow_a_row():
    row = ["1", "2", "3", "_"]
    for answer in ([row, "R"], [[row, "R"]], [row, ["R"]], [row, np.array("R")]):
        assert taquin.judge("1 2/0 3", answer).correct


def test_sentences_are_no_boards_of_letters():
    assert taquin.judge("_AB/BAA/BAA", "Move down. Move down.", "BAB/BAA/_AA").correct
    assert not taquin.judge("_AB/BAA/BAA", "No answer. No answer.", "BAB/BAA/_AA").readable


def test_a_series_may_mix_its_spellings_but_not_its_shapes():
    start = "CAT/DOG/_HE"
    series = [start, taquin.apply(start, "R"), "C A T/D O G/H E _"]
    for answer in (series, " -> ".join(map(str, series))):
        assert taquin.judge(start, answer, "CAT/DOG/HE_").correct
    assert taquin.judge("XO/OX/X_", "XO/OX/X_ -> XO/O_/XX", "XO/O_/XX").correct  # XX may also be a blank
    other = taquin.Board("1 2/3 4/5 0")
    objects = np.empty(1, object)
    objects[0] = other
    for answer in (other, [other], ["1 2 3/4 0 5", other], [objects]):
        assert not taquin.judge("1 2 3/4 0 5", answer).readable
    assert taquin.judge("1 2 3/4 0 5", taquin.Board("1 2 3/4 5 0")).correct
    assert taquin.judge("_RR/DDL/LUU", "R D L U R D L U.", "R_R/DDL/LUU").legal
    assert not taquin.judge("0 1/3 2", "1 2\n_ 3", "snail", notation="numbers").legal
    assert not taquin.judge("_RR/DDL/LUU", "RRD/DLL/UU_", "R_R/DDL/LUU", actions="UDLR").legal
