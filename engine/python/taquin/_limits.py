"""The options that every long call takes."""

import math
import operator
import os
import re
from typing import SupportsIndex

from . import _engine
from ._engine import InputError

Folder = str | os.PathLike[str] | None
Memory = int | str | None


def whole(name: str, value: object, least: int, most: int = 2**31 - 1) -> int:
    if not isinstance(value, SupportsIndex) or not least <= operator.index(value) <= most:
        raise InputError(f"{name} is a whole number from {least} to {most}, not {value!r}")
    return operator.index(value)


def seconds(time_limit: float | None) -> float | None:
    if time_limit is not None and (math.isnan(time_limit) or time_limit <= 0):
        raise InputError(f"time_limit is a number of seconds above 0, not {time_limit}")
    return time_limit


def allowance(threads: int | None, memory: Memory, time_limit: float | None = None) -> _engine.Allowance:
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
