"""Drives the report in headless Chromium."""

import json
import os
import shutil

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait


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
    ):
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.set_capability("goog:loggingPrefs", {"browser": "ALL", "performance": "ALL"})
    with webdriver.Chrome(service=Service(driver), options=options) as chromium:
        yield chromium


@pytest.fixture
def open_report(browser, program):
    page = (program.folder / "report.html").as_uri()

    def open_with(*words, width=1000):
        program.run("report", "--games=1000", *words)
        browser.set_window_size(width, 900)
        browser.get_log("performance")
        browser.get(page)
        return lambda name: browser.find_element(By.ID, name)

    yield open_with
    assert browser.get_log("browser") == []
    events = [json.loads(entry["message"])["message"] for entry in browser.get_log("performance")]
    requests = [
        event["params"] for event in events if event["method"] == "Network.requestWillBeSent"
    ]
    addresses = {sent["request"]["url"] for sent in requests if sent["documentURL"] == page}
    assert addresses - {"data:,"} == {page}


def test_slider_moves_the_heatmap_and_a_square_tells_its_figures(browser, open_report):
    find = open_report()
    square = find("heatmap-square-26")
    browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", square)
    webdriver.ActionChains(browser).move_to_element(square).perform()
    assert find("readout").text == (
        "Square 26: probability 5.069% after turn 7. "
        "Visits in a game: 1.056. Turns left from here: 34.82."
    )
    at_seven = square.get_attribute("fill")

    find("turn").send_keys(Keys.HOME, Keys.ARROW_RIGHT)
    assert find("turn-number").text == "1"
    assert square.get_attribute("fill") != at_seven
    browser.execute_script("arguments[0].focus()", find("heatmap-square-23"))
    webdriver.ActionChains(browser).send_keys(Keys.ARROW_UP).perform()
    assert find("readout").text.startswith("Square 38: probability 16.667% after turn 1.")


def test_play_button_runs_the_turns(browser, open_report):
    find = open_report()
    find("play").send_keys(Keys.ENTER)
    WebDriverWait(browser, 60).until(lambda _: int(find("turn-number").text) > 8)
    find("play").send_keys(Keys.ENTER)
    assert find("play").text == "Play"


def test_name_stays_text_and_the_page_fits_a_phone(browser, open_report):
    name = '</script><img src="x"> & <!--'
    open_report("--name", name, "--dice=2d6", "--enter-on=7", "--bump", width=360)
    assert browser.find_element(By.TAG_NAME, "h1").text == name
    page = "document.documentElement"
    assert browser.execute_script(f"return {page}.scrollWidth - {page}.clientWidth") == 0
