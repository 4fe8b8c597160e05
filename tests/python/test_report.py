"""Drives the report in headless Chromium."""

import base64
import json
import re

import pytest
from selenium import webdriver
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys


@pytest.fixture
def open_report(browser, program):
    page = (program.folder / "report.html").as_uri()

    def open_with(*words, width=1000, height=900, scheme="light"):
        program.run("report", "--games=1000", "--seed=1", *words)
        # A window cannot be as narrow as a phone.
        screen = {"width": width, "height": height, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", screen)
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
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


def pointer_on(browser, element):
    browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
    return webdriver.ActionChains(browser, duration=0).move_to_element(element)


def test_slider_moves_the_heatmap_and_a_square_tells_its_figures(browser, open_report):
    find = open_report()
    square = find("heatmap-square-26")
    pointer_on(browser, square).perform()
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


@pytest.mark.parametrize("by_click", [True, False], ids=["click", "focus"])
def test_pinned_square_stays_until_it_is_let_go(browser, open_report, by_click):
    find = open_report()
    if by_click:
        pointer_on(browser, find("heatmap-square-26")).click().perform()
    else:
        browser.execute_script("arguments[0].focus()", find("heatmap-square-26"))
    pointer_on(browser, find("heatmap-square-55")).perform()
    find("turn").send_keys(Keys.ARROW_RIGHT)
    assert re.match("Square 26: .* after turn 8", find("readout").text)
    assert find("pin-note").is_displayed()

    find("turn").send_keys(Keys.ESCAPE)
    pointer_on(browser, find("heatmap-square-57")).perform()
    assert find("readout").text.startswith("Square 57:")
    assert not find("pin-note").is_displayed()


def test_click_moves_the_pin_and_a_second_click_lets_go(browser, open_report):
    find = open_report(width=360)
    pointer_on(browser, find("heatmap-square-26")).click().perform()
    pointer_on(browser, find("heatmap-square-100")).click().perform()
    assert "This is the finish" in find("readout").text
    assert find("heatmap-caption").text == "Finished: 0.15%. Off the board: 0%."
    assert find("pin-note").is_displayed()
    pointer_on(browser, find("heatmap-square-100")).click().perform()
    assert not find("pin-note").is_displayed()


def test_play_button_runs_the_turns(browser, open_report):
    find = open_report()
    # The test is the clock.
    browser.execute_script(
        "window.setInterval = (step) => { window.tick = step; return 1; };"
        "window.clearInterval = () => { window.tick = null; };"
    )
    find("play").send_keys(Keys.ENTER)
    browser.execute_script("tick(); tick();")
    assert (find("play").text, find("turn-number").text) == ("Pause", "9")
    find("play").send_keys(Keys.ENTER)
    assert find("play").text == "Play"
    assert browser.execute_script("return tick") is None
    find("play").send_keys(Keys.ENTER)
    browser.execute_script("while (tick) tick();")
    assert (find("play").text, find("turn-number").text) == ("Play", "128")


@pytest.mark.parametrize("width, height", [(360, 640), (640, 360), (1000, 500)])
def test_readout_covers_neither_the_board_nor_the_slider(browser, open_report, width, height):
    find = open_report(width=width, height=height)
    for name in ("turn", "heatmap-square-100", "heatmap-square-10"):
        for place in ("start", "end"):
            browser.execute_script(
                "arguments[0].scrollIntoView({block: arguments[1]})", find(name), place
            )
            a, b = find("readout").rect, find(name).rect
            assert a["y"] >= b["y"] + b["height"] or a["x"] >= b["x"] + b["width"]


SIZES_OF_TEXT = """
const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
const sizes = [];
while (walker.nextNode()) {
  const parent = walker.currentNode.parentElement;
  if (!walker.currentNode.data.trim() || !parent.getClientRects().length) continue;
  const { a, b } = parent.getScreenCTM ? parent.getScreenCTM() : { a: 1, b: 0 };
  const size = parseFloat(getComputedStyle(parent).fontSize);
  sizes.push([size * Math.hypot(a, b), parent.textContent]);
}
return sizes;
"""

MISPLACED_LABELS = """
return [...document.querySelectorAll("svg")].flatMap((svg) => {
  const frame = svg.getBoundingClientRect();
  const labels = [...svg.querySelectorAll("text")];
  const boxes = labels.map((label) => label.getBoundingClientRect());
  const meet = (a, b) =>
    a.left + 1 < b.right && b.left + 1 < a.right && a.top + 3 < b.bottom && b.top + 3 < a.bottom;
  return labels.filter((_, i) => boxes[i].left < frame.left || boxes[i].right > frame.right ||
    boxes.slice(0, i).some((box) => meet(box, boxes[i]))).map((label) => label.textContent);
});
"""


@pytest.mark.parametrize(
    "game",
    [
        "classic",
        "goose",
        "classic --dice=2d6 --roll-again=12",
        "classic --squares=400",
        "classic --squares=10000",
        "classic --pick=2 --optional-ladders",
        "empty --squares=3 --jumps=2:1 --dice=1:1,2:1,0:1e8",
    ],
)
def test_page_is_legible_on_a_phone(browser, open_report, game):
    open_report(*game.split(), width=360)
    sizes = browser.execute_script(SIZES_OF_TEXT)
    assert len(sizes) > 100
    assert min(sizes)[0] >= 11, min(sizes)
    assert browser.execute_script(MISPLACED_LABELS) == []
    page = "document.documentElement"
    assert browser.execute_script(f"return {page}.scrollWidth - {page}.clientWidth") == 0


def test_nothing_of_the_classic_game_needs_scrolling_sideways(browser, open_report):
    find = open_report(width=360)
    assert find("readout").text.startswith("Tap")
    boxes = browser.find_elements(By.CLASS_NAME, "scrolls")
    assert {box.get_property("scrollWidth") - box.get_property("clientWidth") for box in boxes} == {
        0
    }


def contrast(first, second):
    """Of two CSS colours, as WCAG defines it."""

    def luminance(color):
        channels = [int(part) / 255 for part in re.findall(r"\d+", color)]
        linear = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in channels]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]

    darker, lighter = sorted(map(luminance, (first, second)))
    return (lighter + 0.05) / (darker + 0.05)


def test_lines_stand_out_in_dark_mode(browser, open_report):
    chart = open_report(scheme="dark")("length")
    paper = browser.find_element(By.TAG_NAME, "body").value_of_css_property("background-color")
    bars = chart.find_element(By.TAG_NAME, "polygon").value_of_css_property("fill")
    marks = chart.find_elements(By.CSS_SELECTOR, "polyline[stroke-width^='2']")
    colors = {mark.value_of_css_property("stroke") for mark in marks}
    assert len(colors) == 4
    assert min(contrast(color, behind) for color in colors for behind in (paper, bars)) >= 3


@pytest.mark.parametrize("landscape", [False, True], ids=["portrait", "landscape"])
def test_page_prints_on_few_sheets_of_a4(browser, open_report, landscape):
    open_report()
    paper = {"paperWidth": 8.27, "paperHeight": 11.69, "landscape": landscape}
    pdf = base64.b64decode(browser.execute_cdp_cmd("Page.printToPDF", paper)["data"])
    assert 2 <= len(re.findall(rb"/Type\s*/Page\b", pdf)) <= 3


def test_a_long_legend_leaves_the_printed_board_its_size(browser, open_report):
    captions = "; ".join(f"{square}: Place {square}" for square in range(1, 41))
    find = open_report("--captions", captions, width=680, height=1000)
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": "print"})
    centimetres = browser.execute_script(
        "return arguments[0].getBoundingClientRect().width * 2.54 / 96", find("board-square-1")
    )
    browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"media": ""})
    assert 10 * centimetres > 8
    assert browser.find_elements(By.CSS_SELECTOR, ".legend li")[-1].text == "Square 40: Place 40"


def test_end_key_reaches_the_finish_of_a_huge_board(browser, open_report):
    find = open_report("--squares=2600", "--dice=d20")
    browser.execute_script("arguments[0].focus()", find("heatmap-square-1"))
    webdriver.ActionChains(browser).send_keys(Keys.END).perform()
    assert re.match("Square 2600: .* This is the finish", find("readout").text)


def test_name_stays_text_and_the_page_fits_a_phone(browser, open_report):
    name = '</script><img src="x"> & <!--'
    open_report("--name", name, "--dice=2d6", "--enter-on=7", "--bump", width=360)
    assert browser.find_element(By.TAG_NAME, "h1").text == name
    page = "document.documentElement"
    assert browser.execute_script(f"return {page}.scrollWidth - {page}.clientWidth") == 0
