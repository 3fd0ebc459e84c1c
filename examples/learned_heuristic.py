"""Trains a small network on true distances with NumPy alone, searches with it, and benchmarks it."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

import taquin

SHAPE, CELLS, HIDDEN = "3x3", 9, 64
SCALE = 10  # the network learns distances in tens of moves
Array = NDArray[Any]


def one_hot(boards: Array) -> Any:
    return np.eye(CELLS, dtype=np.float32)[boards.reshape(len(boards), CELLS)].reshape(len(boards), -1)


class Network:
    """One hidden layer, trained by Adam on the squared error."""

    def __init__(self, random: np.random.Generator) -> None:
        self.weights = [random.normal(0, 0.2, (CELLS**2, HIDDEN)), random.normal(0, 0.1, HIDDEN)]

    def __call__(self, boards: Array) -> Any:
        first, second = self.weights
        return SCALE * np.maximum(one_hot(boards) @ first, 0) @ second

    def train(self, boards: Array, distances: Array, random: np.random.Generator, steps: int) -> None:
        first, second = self.weights
        means, squares = ([np.zeros_like(part) for part in self.weights] for _ in range(2))
        for step in range(steps):
            chosen = random.integers(len(boards), size=128)
            inputs = one_hot(boards[chosen])
            hidden = np.maximum(inputs @ first, 0)
            errors = hidden @ second - distances[chosen] / SCALE
            slopes = (inputs.T @ (np.outer(errors, second) * (hidden > 0)), hidden.T @ errors)
            for part, slope, mean, square in zip(self.weights, slopes, means, squares):
                mean += 0.1 * (slope - mean)
                square += 0.01 * (slope**2 - square)
                part -= 0.01 * (1 - step / steps) * mean / (np.sqrt(square) + 1e-8)


def main() -> taquin.Runs:
    random = np.random.default_rng(1)
    boards = taquin.scramble(SHAPE, 20_000, seed=1, distance=(0, 30))
    network = Network(random)
    network.train(boards, taquin.distances(boards), random, steps=2000)

    runs = taquin.bench(taquin.suite(SHAPE), {
        "network": taquin.Solver(heuristic=network, batch=16),
        "manhattan": taquin.Solver(algorithm="astar", heuristic="manhattan"),
        "tables": taquin.Solver(algorithm="astar", heuristic="pdb"),
    })
    print(runs.summary)
    return runs


if __name__ == "__main__":
    main()
