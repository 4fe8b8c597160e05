"""The library's answer to a call, in a form that can be pickled."""

import json
from collections.abc import Mapping
from typing import Any

from . import _core
from ._calls import options

_KEPT_FORMATS = ("text", "json")
_NO_FIGURES = ("game", "strategy", "plays_for")


def _figures(result: str | bytes) -> object:
    """The values of a result's JSON. An older release may have spelled its keys or its game
    otherwise."""
    return json.loads(
        result,
        object_pairs_hook=lambda pairs: [value for key, value in pairs if key not in _NO_FIGURES],
    )


def _former_strategy(command: str, kept: Mapping[str, Any]) -> dict[str, object]:
    """In a race from release 0.2.0, "best" is what is now called "fastest"."""
    if command not in ("race", "play") or "strategy" not in kept or "plays_for" in kept:
        return {}
    names = [kept["strategy"]] if isinstance(kept["strategy"], str) else kept["strategy"]
    renamed = ["fastest" if name == "best" else name for name in names]
    return {"strategy": renamed} if kept.get("players") == 2 else {}


class Answer:
    """A pickle keeps the text and the JSON. For any other form, the call is made again."""

    def __init__(
        self, subject: _core.Game | _core.Chain, command: str, arguments: Mapping[str, object]
    ) -> None:
        self._subject = subject
        self._command = command
        self._options = options(arguments)
        self._kept: dict[str, str] = {}
        self._found: _core.Answer | None = subject.run(command, self._options)

    @property
    def found(self) -> _core.Answer:
        if self._found is None:
            kept = json.loads(self._kept["json"])
            seed = kept.get("seed", kept.get("from", kept.get("length_sample", {})).get("seed"))
            asked = options({"seed": seed}) | self._options | _former_strategy(self._command, kept)
            again = self._subject.run(self._command, asked)
            if _figures(again.write("json", None, False)) != _figures(self._kept["json"]):
                raise RuntimeError(
                    "this result came from a pickle, and the call no longer gives the same one; "
                    "use its attributes, its text or to_json()"
                )
            self._found = again
        return self._found

    def text(self, format: str, digits: int | None = None, details: bool = False) -> str:
        if digits is None and not details and format in self._kept:
            return self._kept[format]
        return self.found.write(format, digits, details).decode()

    def file(self, format: str) -> bytes:
        return self.found.write(format, None, False)

    def __getstate__(self) -> dict[str, Any]:
        kept = {format: self.text(format) for format in _KEPT_FORMATS}
        return {**vars(self), "_kept": kept, "_found": None}
