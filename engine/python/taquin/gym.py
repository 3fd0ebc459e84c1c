# mypy: allow-subclassing-any
"""Gymnasium environments. Importing this module registers "taquin/Sliding-v0", for `make` and `make_vec`.

An observation is the board, and an action a move as in `taquin.step`. Each step has the reward -1, and an
illegal move leaves the board as it is. `info["action_mask"]` has 1 for each legal move.
"""

from __future__ import annotations

from typing import Any

import gymnasium  # type: ignore[import]
import numpy as np
from numpy.typing import NDArray

from ._arrays import BoardLike, Shape, ShapeLike, goal_text
from ._engine import InputError
from ._episodes import Distance, Starts, render
from ._moves import is_goal, legal_moves, step
from ._truth import scramble

METADATA: dict[str, Any] = {"render_modes": ["ansi", "rgb_array"], "render_fps": 4}


class _Sliding:
    """What the two environments share. `_boards` is one board, or an array of them."""

    np_random: np.random.Generator

    def _set_up(self, shape: ShapeLike, goal: BoardLike, distance: Distance, mode: str | None) -> Any:
        """Gives the spaces of one board."""
        given = Shape.of(shape)
        self._shape, self._goal = given.name, goal_text(goal, given)
        self._starts = Starts(given, self._goal, distance)
        self._boards = scramble(self._shape, 1, 0, goal=self._goal)[0]
        if self._boards.dtype.kind != "i":
            raise InputError("an environment's tiles are numbers, and not letters or stars")
        if mode not in (None, *METADATA["render_modes"]):
            raise InputError(f"render_mode is 'ansi' or 'rgb_array', not {mode!r}")
        self.render_mode = mode
        tiles = gymnasium.spaces.Box(int(self._boards.min()), int(self._boards.max()), given.sides, np.int32)
        return tiles, gymnasium.spaces.Discrete(given.moves)

    def _restart(self, count: int, seed: int | None, options: dict[str, Any] | None) -> NDArray[Any]:
        if seed is not None:
            self._starts.forget()
        if unknown := set(options or ()) - {"distance"}:
            raise InputError(f"reset has no option {unknown.pop()!r}")
        if options:
            self._starts.set_distance(options["distance"])
        return self._starts.draw(count, self.np_random)

    def action_masks(self) -> NDArray[np.bool_]:
        return legal_moves(self._boards, shape=self._shape)

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks().view(np.int8)}


class SlidingEnv(gymnasium.Env, _Sliding):
    """Episodes start on a random solvable board, or at a `distance` such as 10 or (5, 20).

    `reset(options={"distance": ...})` changes that from then on, as a curriculum needs.
    """

    metadata = METADATA

    def __init__(
        self, shape: ShapeLike = "4x4", goal: BoardLike = "last", distance: Distance = None,
        render_mode: str | None = None,
    ) -> None:
        self.observation_space, self.action_space = self._set_up(shape, goal, distance, render_mode)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, ...]:
        super().reset(seed=seed)
        self._boards = self._restart(1, seed, options)[0]
        return self._boards.copy(), self._info()

    def step(self, action: Any) -> tuple[Any, ...]:
        self._boards = step(self._boards, action, shape=self._shape, illegal="stay")
        is_solved = is_goal(self._boards, self._goal, shape=self._shape)
        return self._boards.copy(), -1.0, is_solved, False, self._info()

    def render(self) -> Any:
        return render(self._boards, self.render_mode)


class SlidingVectorEnv(gymnasium.vector.VectorEnv, _Sliding):
    """Many of SlidingEnv in one array. The step after an episode's end starts the next, with the reward 0."""

    metadata = {**METADATA, "autoreset_mode": gymnasium.vector.AutoresetMode.NEXT_STEP}

    def __init__(
        self, num_envs: int = 1, shape: ShapeLike = "4x4", goal: BoardLike = "last",
        distance: Distance = None, max_episode_steps: int | None = None, render_mode: str | None = None,
    ) -> None:
        spaces = self._set_up(shape, goal, distance, render_mode)
        self.single_observation_space, self.single_action_space = spaces
        self.observation_space, self.action_space = (
            gymnasium.vector.utils.batch_space(space, num_envs) for space in spaces
        )
        self.num_envs, self._most_steps = num_envs, max_episode_steps or np.inf
        self._boards = np.stack([self._boards] * num_envs)
        self._steps, self._ended = np.zeros(num_envs, int), np.zeros(num_envs, bool)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[Any, ...]:
        super().reset(seed=seed)
        options = dict(options or {})
        chosen = np.asarray(options.pop("reset_mask", np.ones(self.num_envs)), bool)
        self._boards[chosen] = self._restart(int(chosen.sum()), seed, options)
        self._steps[chosen], self._ended[chosen] = 0, False
        return self._boards.copy(), self._info()

    def step(self, actions: Any) -> tuple[Any, ...]:
        self._boards = step(self._boards, actions, shape=self._shape, illegal="stay")
        if self._ended.any():
            self._boards[self._ended] = self._starts.draw(int(self._ended.sum()), self.np_random)
        self._steps = np.where(self._ended, 0, self._steps + 1)
        rewards = np.where(self._ended, 0.0, -1.0)
        solved = is_goal(self._boards, self._goal, shape=self._shape)
        truncated = self._steps >= self._most_steps
        self._ended = solved | truncated
        return self._boards.copy(), rewards, solved, truncated, self._info()

    def _info(self) -> dict[str, Any]:
        return {**_Sliding._info(self), "_action_mask": np.ones(self.num_envs, bool)}

    def render(self) -> Any:
        return tuple(render(board, self.render_mode) for board in self._boards) if self.render_mode else None


gymnasium.register(
    "taquin/Sliding-v0", "taquin.gym:SlidingEnv", vector_entry_point="taquin.gym:SlidingVectorEnv"
)
