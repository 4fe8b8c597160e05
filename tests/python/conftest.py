import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from browsers import PLAIN_HOST, start_chromium, start_firefox
from studio_page import SINGLE_PAGE, FirefoxPage, Page

ROOT = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(ROOT / "benchmarks"))


def pytest_addoption(parser):
    """These are known only if tests/python is named, so each is read with a default."""
    parser.addoption("--single-page", action="store_true", help="test build/web/ladders.html")
    parser.addoption("--firefox", action="store_true", help="for the tests marked main_job")


def pytest_collection_modifyitems(config, items):
    """Keeps the tests that suit the form of the studio that is tested."""
    if config.getoption("single_page", False):
        of_page = [item for item in items if "page" in item.fixturenames]
        items[:] = [item for item in of_page if not item.get_closest_marker("served")]
    else:
        items[:] = [item for item in items if not item.get_closest_marker("single_page")]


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


@pytest.fixture(scope="module")
def browser():
    if not shutil.which("chromedriver") and "CONDA_PREFIX" in os.environ and "CI" not in os.environ:
        pytest.skip("conda-forge has no Chromium; install it and chromedriver from the system")
    with start_chromium() as chromium:
        yield chromium


@pytest.fixture
def start_studio(program):
    """Starts the real server, and gives its process with the `address` that it printed."""
    started = []

    def start(*words, port=0):
        command = [program.path, "studio", "--no-open", "--port", str(port), *words]
        process = subprocess.Popen(command, cwd=program.folder, stdout=subprocess.PIPE, text=True)
        started.append(process)
        process.address = process.stdout.readline().strip()
        assert process.address.startswith("http://127.0.0.1:")
        return process

    yield start
    for process in started:
        process.kill()
        process.communicate()


@pytest.fixture
def studio(request, start_studio):
    """Whatever has the page at its `address`: the server, or with --single-page the file."""
    if request.config.getoption("single_page", False):
        return SimpleNamespace(address=SINGLE_PAGE.as_uri())
    return start_studio()


@pytest.fixture
def page(request, studio):
    """The studio's page, in a browser that has kept nothing."""
    page = request.getfixturevalue(
        "firefox" if request.config.getoption("firefox", False) else "chromium"
    )
    page.forget(studio.address)
    page.open(studio.address)
    return page


@pytest.fixture
def firefox(program):
    with start_firefox(program.folder) as browser:
        yield FirefoxPage(browser, program)


@pytest.fixture
def chromium(browser, program):
    """Its pages must log no error, and ask nothing of another site."""
    browser.get("about:blank")
    page = Page(browser, program)
    downloads = {"behavior": "allow", "downloadPath": str(program.folder)}
    page.send("Browser.setDownloadBehavior", downloads)
    for log in ("browser", "performance"):
        browser.get_log(log)
    yield page
    assert [line for line in browser.get_log("browser") if line["source"] != "network"] == []
    own = ("http://127.0.0.1:", f"http://{PLAIN_HOST}:", "file:")
    sent = page.requests()
    assert sent and [url for url in sent if not url.startswith(own)] == []


@pytest.fixture
def root():
    return ROOT
