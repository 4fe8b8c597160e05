import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from studio_page import Page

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


@pytest.fixture(scope="module")
def browser():
    driver = shutil.which("chromedriver")
    if driver is None and "CONDA_PREFIX" in os.environ and not os.environ.get("CI"):
        pytest.skip("conda-forge has no Chromium; install it and chromedriver from the system")
    assert driver, "chromedriver is not on the path"
    options = webdriver.ChromeOptions()
    for flag in (
        "headless",
        "disable-gpu",
        "disable-quic",
        "no-first-run",
        "disable-sync",
        "disable-background-networking",
        "disable-component-update",
        "disable-dev-shm-usage",
        "disable-smooth-scrolling",
    ):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(service=Service(driver), options=options) as chromium:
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
def studio(start_studio):
    return start_studio()


@pytest.fixture
def page(browser, program, studio):
    """The studio's page, in a browser that has kept nothing. It must log no error."""
    browser.get("about:blank")
    origin = "http://" + urlsplit(studio.address).netloc
    page = Page(browser, program)
    page.send("Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "all"})
    downloads = {"behavior": "allow", "downloadPath": str(program.folder)}
    page.send("Browser.setDownloadBehavior", downloads)
    for log in ("browser", "performance"):
        browser.get_log(log)
    page.open(studio.address)
    yield page
    assert [line for line in browser.get_log("browser") if line["source"] != "network"] == []
    events = [json.loads(line["message"])["message"] for line in browser.get_log("performance")]
    sent = [e["params"]["request"]["url"] for e in events if e["method"].endswith("WillBeSent")]
    assert sent and [url for url in sent if not url.startswith("http://127.0.0.1:")] == []


@pytest.fixture
def root():
    return ROOT
