"""The options that every long call takes, and its notices."""

import inspect
import math
import operator
import os
import re
import warnings
from typing import SupportsIndex

from . import _engine
from ._engine import InputError

Folder = str | os.PathLike[str] | None
Memory = int | str | None
UNLIMITED = _engine.Allowance(0, 0, None)


class Notice(UserWarning):
    """Something worth knowing that stops nothing, such as a damaged table that was rebuilt."""


def warn(message: str | bytes) -> None:
    """At the line that called the package."""
    level, frame = 1, inspect.currentframe()
    while frame is not None and frame.f_globals.get("__package__") == __package__:
        level, frame = level + 1, frame.f_back
    warnings.warn(message if isinstance(message, str) else message.decode(errors="replace"), Notice, level)


def whole(name: str, value: object, least: int, most: int = 2**31 - 1) -> int:
    if not isinstance(value, SupportsIndex) or not least <= operator.index(value) <= most:
        raise InputError(f"{name} is a whole number from {least} to {most}, not {value!r}")
    return operator.index(value)


def text(name: str, value: object) -> str:
    if not isinstance(value, str):
        raise InputError(f"{name} is text, not {value!r}")
    return value


def seconds(time_limit: float | None) -> float | None:
    if time_limit is not None and (math.isnan(time_limit) or time_limit <= 0):
        raise InputError(f"time_limit is a number of seconds above 0, not {time_limit}")
    return time_limit


def allowance(threads: int | None, memory: Memory, time_limit: float | None = None) -> _engine.Allowance:
    if threads is None and memory is None and time_limit is None:
        return UNLIMITED
    if isinstance(memory, str):
        written = re.fullmatch(r"(\d+\.?\d*) ?([KMGT]?)(?:I?B)?", memory.strip().upper())
        if not written:
            raise InputError(f"memory is a size such as 500M or 4G, not {memory!r}")
        memory = int(float(written[1]) * 1024 ** " KMGT".index(written[2] or " "))
    return _engine.Allowance(
        0 if threads is None else whole("threads", threads, 1, 1024),
        0 if memory is None else whole("memory", memory, 1, 2**62),
        seconds(time_limit),
    )


def folder(cache: Folder) -> str | None:
    return None if cache is None else os.fspath(cache)
