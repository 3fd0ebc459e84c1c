"""Moves on whole arrays, against plain Python."""

import numpy as np
import pytest

import taquin

THETA0 = [(0, 1), (1, 2), (2, 3), (3, 4), (4, 5), (5, 0), (6, 0), (6, 3)]
SHAPES = ["3x4", "1x5", "9x9", "2x3x2", "3x3:walls=4", "3x4:torus", "theta0", "2x2x2x2"]


def plain_targets(shape, board):
    """Where each move takes the blank, or None."""
    blank = tuple(np.argwhere(board == 0)[0])
    if shape == "theta0":
        found = sorted((a + b - blank[0],) for a, b in THETA0 if blank[0] in (a, b))
        return found + [None] * (3 - len(found))
    targets = []
    for axis in (-2, -1, -3, -4)[:board.ndim]:
        for sign in (-1, 1):
            at = list(blank)
            at[axis] = (at[axis] + sign) % board.shape[axis] if "torus" in shape else at[axis] + sign
            is_open = 0 <= at[axis] < board.shape[axis] and board[tuple(at)] != -1
            targets.append(tuple(at) if is_open else None)
    return sorted(filter(None, targets)) if board.ndim > 3 else targets


def plain_children(shape, board):
    found = []
    for target in plain_targets(shape, board):
        found.append(board.copy())
        if target:
            found[-1][board == 0], found[-1][target] = board[target], 0
    return found


@pytest.mark.parametrize("dtype", ["i1", "i2", ">i4", "i8"])
@pytest.mark.parametrize("shape", SHAPES)
def test_moves_equal_plain_python(shape, dtype):
    boards = taquin.scramble(shape, 300, seed=1).astype(dtype)[::-1]
    expected = np.array([plain_children(shape, board) for board in boards])
    legal = np.array([[target is not None for target in plain_targets(shape, board)] for board in boards])
    found, mask = taquin.children(boards, shape=shape)
    assert np.array_equal(found, expected) and np.array_equal(mask, legal)
    assert np.array_equal(taquin.legal_moves(boards, shape=shape), legal)
    moves = np.random.default_rng(1).integers(legal.shape[1], size=len(boards))
    after = taquin.step(boards, moves, shape=shape, illegal="stay")
    assert np.array_equal(after, expected[np.arange(len(boards)), moves])
    assert after.itemsize == boards.itemsize
    assert np.array_equal(taquin.children(boards[0], shape=shape)[0], expected[0])


@pytest.mark.parametrize("shape", ["3x3", "2x2x2", "3x3:walls=4", "3x3:torus", "theta0"])
def test_best_moves_step_to_the_goal(shape):
    boards = taquin.scramble(shape, 20, seed=1)
    distances, best = taquin.label(boards, shape=shape)
    children, legal = taquin.children(boards, shape=shape)
    theirs = taquin.distances(children.reshape(-1, *boards.shape[1:]), shape=shape).reshape(legal.shape)
    assert np.array_equal(best, legal & (theirs == distances[:, None] - 1))
    assert np.array_equal(taquin.is_goal(boards, shape=shape), distances == 0)
    solved = taquin.apply(boards[0], taquin.solve(boards[0], shape=shape), shape=shape)
    assert taquin.is_goal(solved, shape=shape) is True


def test_apply_takes_letters_numbers_and_tiles():
    board, goal = [[1, 2, 3], [4, 0, 6], [7, 5, 8]], [[1, 2, 3], [4, 5, 6], [7, 8, 0]]
    for moves, options in (("DR", {}), ([1, 3], {}), (["down", "right"], {}),
                           ([5, 8], {"notation": "numbers"})):
        assert taquin.apply(board, moves, **options).tolist() == goal
    assert taquin.apply("AB/_C", "R") == taquin.Board("AB/C_")
    assert taquin.step([list("AB"), list("_C")], 3).tolist() == [list("AB"), list("C_")]
    assert taquin.is_goal(["1 2 3/0 5 6/4 7 8", "1 2 0/4 5 3/7 8 6"], "tiles:1-3").tolist() == [True, False]


@pytest.mark.parametrize("call, words", [
    (lambda boards: taquin.step(boards, [0, 1]), "board 1: move 1 is illegal"),
    (lambda boards: taquin.step(boards, [0, 4], illegal="stay"), "board 1: a move is from 0 to 3"),
    (lambda boards: taquin.step(boards, [0, 0, 0]), "one for each"),
    (lambda boards: taquin.step(boards, [0.0, 0.0]), "integers"),
    (lambda boards: taquin.step(boards, 0, illegal="skip"), "'stay'"),
    (lambda boards: taquin.step(boards // 2, 0), "board 0 has 2 blanks"),
    (lambda boards: taquin.apply(boards[0], [0, 0]), "move 2"),
    (lambda boards: taquin.step(np.ma.masked_equal(boards, 3), 0), "masked"),
])
def test_bad_moves_name_their_cause(call, words):
    with pytest.raises(taquin.InputError, match=words):
        call(np.array([[[1, 2], [3, 0]]] * 2))


def test_no_wall_moves():
    walled, other = [[1, 2, 3], [4, -1, 5], [6, 7, 0]], [[1, 2, 3], [4, 5, -1], [6, 7, 0]]
    for first in (walled, [[1, 2, 3], [4, 5, 6], [7, 8, 0]]):
        for call in (taquin.legal_moves, taquin.children, lambda boards: taquin.step(boards, 0)):
            with pytest.raises(taquin.InputError, match="board 1 has other walls"):
                call(np.array([first, other]))


def test_moved_boards_keep_their_shapes_and_goals(tmp_path):
    torus = taquin.Board("1 2 3/4 5 6/0 8 7", "3x3:torus")
    assert taquin.distances(taquin.step(torus, 0)) == taquin.distances(taquin.step([torus], 0))[0] == 2
    (tmp_path / "a.txt").write_text("# goal: first\n1 2 0/3 4 5/6 7 8\n")
    boards = taquin.read(tmp_path / "a.txt")
    assert taquin.distances(taquin.step(boards, 2)).tolist() == [1]
    assert taquin.is_goal(taquin.apply(boards[0], taquin.solve(boards[0])))
    assert taquin.heuristic("manhattan", "3x3", "0 1 2/3 4 5/6 7 8")(boards).tolist() == [2]
    with pytest.raises(taquin.InputError, match="has the goal first"):
        taquin.heuristic("manhattan", "3x3")(boards)


def test_numbers_are_the_same_moves_in_every_call():
    board = taquin.Board("1 2 3/4 0 6/7 5 8")
    for moves, options in (([1, 3], {}), ([2, 1], {"actions": "URDL"}), ("2 1", {"actions": "URDL"})):
        assert taquin.is_goal(taquin.apply(board, moves, **options))
        assert taquin.judge(board, moves, **options).solves
        assert taquin.draw(board, moves, **options) == taquin.draw(board, "DR")


def test_a_masked_array_is_refused_anywhere_in_a_list():
    board = np.array([[1, 2], [0, 3]])
    masked = np.ma.array(board, mask=board == 3)
    for boards in ([masked], [board, masked], [board.tolist(), masked], list(masked)):
        with pytest.raises(taquin.InputError, match="masked"):
            taquin.distances(boards)


def test_boards_are_keys_and_cells_of_a_data_frame():
    pandas = pytest.importorskip("pandas")
    boards = [taquin.Board(text, "3x3:torus") for text in ("1 2 3/4 5 6/0 8 7", "1 2 0/4 5 6/7 8 3")]
    assert np.stack(boards).shape == (2, 3, 3)
    column = pandas.Series(boards)
    assert str(boards[0]) in repr(column)
    assert taquin.distances(column).tolist() == [1, 1]
    assert taquin.step(column, 0) == taquin.step(boards, 0)
    assert taquin.distances(pandas.Series([[1, 2, 0, 3], [1, 2, 3, 0]])).tolist() == [1, 0]
    assert taquin.judge("1 2 3/4 0 6/7 5 8", [pandas.Series([1, 3])]).correct


def test_the_number_of_two_alike_tiles_comes_with_a_hint():
    for moves in ([1], "1"):
        with pytest.raises(taquin.InputError, match="several tiles 1 are next to the blank.* 1@"):
            taquin.apply("2 1/1 0", moves, notation="numbers")


@pytest.mark.parametrize("rows", [
    [[1, 2], [0, 3]], [[1, 2], (0, 3)], [[1, 2], [0, np.int8(3)]], [[1, 2], [0, 3.0]], [[1, 2], [0, 2**64]],
    [[1, 2], [0, 3, 4]], [[1, 2], [0]], [[True, 2], [0, 3]], [[], []], [[[1, 2], [0, 3]]], [[1, 2], None],
])
def test_lists_mean_what_tuples_do(rows):
    def outcome(boards):
        try:
            return repr(taquin.step(boards, 3))
        except taquin.InputError as error:
            return str(error)

    assert outcome(rows) == outcome(tuple(rows))


def test_no_call_shares_a_boards_cells():
    board = taquin.Board("1 2/0 3")
    for cells in (np.asarray(board), taquin.children(board)[0]):
        cells[...] = 7
    assert taquin.distances(board) == 1
