"""Passes keyword arguments to the library as the text of the command's options."""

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


def _text(value: object, is_nested: bool = False) -> str:
    if isinstance(value, (str, os.PathLike)):
        return str(os.fspath(value))
    if isinstance(value, range) and value.step == 1 and value:
        return f"{value.start}..{value.stop - 1}"
    if isinstance(value, Mapping):
        items = ",".join(f"{key}:{_text(item)}" for key, item in value.items())
    elif isinstance(value, Iterable):
        items = ",".join(_text(item, is_nested=True) for item in value)
    else:
        return str(value)
    return f"({items})" if is_nested else items


def options(**given: object) -> dict[str, str]:
    """The options that are not None, under their names on the command line."""
    return {
        name.rstrip("_").replace("_", "-"): _text(value)
        for name, value in given.items()
        if value is not None
    }
