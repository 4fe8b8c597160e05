import json
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "benchmarks"))


class Program:
    """The built command, run in a folder of the test's own."""

    path = ROOT / "build" / "release" / "ladders"

    def __init__(self, folder):
        self.folder = folder

    def run(self, *words, check=True):
        command = [self.path, *map(str, words)]
        return subprocess.run(command, cwd=self.folder, capture_output=True, text=True, check=check)

    def json(self, *words):
        return json.loads(self.run(*words, "--format", "json").stdout)


@pytest.fixture
def program(tmp_path):
    return Program(tmp_path)


@pytest.fixture
def root():
    return ROOT
