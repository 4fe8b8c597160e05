"""Passes keyword arguments to the library as plain values, and its warnings back."""

import enum
import numbers
import os
import sys
import warnings
from collections.abc import Iterable, Mapping


class LaddersWarning(UserWarning):
    """What the command would say on standard error."""


def warn(message: str) -> None:
    """Issues a warning against the caller's own line."""
    level = 1
    while sys._getframe(level - 1).f_globals.get("__package__") == __package__:
        level += 1
    warnings.warn(message, LaddersWarning, stacklevel=level)


class Unset(enum.Enum):
    """The type of `UNSET`."""

    UNSET = enum.auto()

    def __repr__(self) -> str:
        return "ladders.UNSET"


UNSET = Unset.UNSET
"""As the value of a game's setting, restores the default. `None` leaves the setting as it is."""

_LONGEST_LISTED_RANGE = 10_000


def _plain(value: object) -> object:
    """A bool, int, float, str, list or dict; None for `UNSET`."""
    if value is UNSET or value is None:
        return None
    if isinstance(value, (str, bool, float)):
        return value
    if isinstance(value, numbers.Integral):
        return int(value) if abs(int(value)) < 2**63 else str(value)
    if isinstance(value, os.PathLike):
        return os.fsdecode(value)
    if isinstance(value, range) and value.step == 1 and value[_LONGEST_LISTED_RANGE:]:
        # Not listed, so that one past the limit is refused at once.
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, Mapping):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, Iterable):
        return [_plain(item) for item in value]
    # Such as a `Fraction`, whose text is exact.
    return str(value)


def options(given: Mapping[str, object]) -> dict[str, object]:
    """The arguments that are not None, by the library's names for them.

    A method passes its `locals()`, so that its signature is the only list of its options."""
    return {
        name.rstrip("_"): _plain(value)
        for name, value in given.items()
        if value is not None and name != "self"
    }
