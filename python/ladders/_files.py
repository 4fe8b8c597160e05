"""Saves files whole or not at all."""

import os
import shutil
import uuid
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path

from . import _core

FileName = str | os.PathLike[str]


def _is_stream(file: Path) -> bool:
    """Such as a pipe or `/dev/stdout`, which must be written to and not replaced."""
    is_open_stream = file.parent.resolve() in (Path("/dev"), Path("/dev/fd").resolve())
    return file.exists() and (is_open_stream or not file.is_file())


def write_whole(contents: Mapping[Path, bytes]) -> None:
    """Writes beside each file, and replaces none until all are written."""
    with ExitStack() as cleanup:
        written = {}
        for file, data in contents.items():
            if _is_stream(file):
                file.write_bytes(data)
                continue
            target = file.resolve()
            scratch = target.with_name(f".ladders-{uuid.uuid4().hex}.part")
            cleanup.callback(scratch.unlink, missing_ok=True)
            try:
                scratch.write_bytes(data)
                if target.exists():
                    # Renaming would pass over a file's being read-only.
                    target.open("ab").close()
                    shutil.copymode(target, scratch)
            except OSError as error:
                error.filename = os.fspath(file)
                raise
            written[scratch] = target
        for scratch, target in written.items():
            scratch.replace(target)


def save_game(file: FileName, toml: str) -> None:
    """Refuses to replace a game file that holds more than TOML from Ladders would."""
    if _core.is_game_file(os.fsencode(file)):
        _core.require_game_replaceable(os.fsencode(file))
    write_whole({Path(file): toml.encode()})


def save_chain(file: FileName, transitions: bytes, labels: str) -> None:
    """With the `labels` beside it, if there are any."""
    path = Path(file)
    contents = {path: transitions}
    if labels:
        beside = Path(os.fsdecode(_core.label_file_for(os.fsencode(file))))
        contents[beside] = labels.encode()
    write_whole(contents)
